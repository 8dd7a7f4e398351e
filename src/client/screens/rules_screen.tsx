import type { Figure } from "../index";
import { COURSE, displayRule, explainNotation, RULES } from "../index";
import type { ScreenProps } from "./context";
import { contextOf } from "./context";
import { Box, Stage } from "./kit";
import { Button, Legend, Page, ROW, Text } from "./parts";
import type { Theme } from "./theme";

export interface RulesScreenProps extends ScreenProps {
  /** Adds a button to each rule that has a lesson. Called with the id to pass to `LessonScreen`. */
  onOpen?: ((id: string) => void) | undefined;
}

function Example({ figure: { boards, legend, text }, theme }: { figure: Figure; theme: Theme }) {
  return (
    <Box style={{ gap: 4 }}>
      <Box style={{ ...ROW, alignItems: "flex-start" }}>
        {boards.map(({ picture, caption, label }) => (
          <Box
            key={caption}
            isImage
            label={label}
            style={{ flexGrow: 1, flexShrink: 1, flexBasis: 280 }}
          >
            <Text theme={theme} kind="small" color={theme.soft}>
              {caption}
            </Text>
            <Stage picture={picture} />
          </Box>
        ))}
      </Box>
      <Legend {...{ legend, theme }} />
      <Text theme={theme} color={theme.soft}>
        {text}
      </Text>
    </Box>
  );
}

export function RulesScreen({ onOpen, ...props }: RulesScreenProps) {
  const context = contextOf(props);
  const { t, theme, say } = context;
  return (
    <Page theme={theme}>
      <Text theme={theme} kind="title">
        {say("HowToPlay")}
      </Text>
      {RULES.map((rule) => {
        const { title, text, figures } = displayRule(rule, context);
        const first = COURSE.find((each) => each.rule === rule);
        return (
          <Box
            key={rule.id}
            style={{ gap: 10, padding: 12, borderRadius: 12, backgroundColor: theme.surface }}
          >
            <Text theme={theme} kind="heading">
              {title}
            </Text>
            <Text theme={theme}>{text}</Text>
            {figures.map((figure, i) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a rule's examples never change places
              <Example key={i} {...{ figure, theme }} />
            ))}
            {onOpen && first && (
              <Button
                theme={theme}
                isChief
                label={`${say("TryIt")}: ${title}`}
                onPress={() => onOpen(first.lesson.id)}
              >
                {say("TryIt")}
              </Button>
            )}
          </Box>
        );
      })}
      <Text theme={theme} color={theme.soft}>
        {explainNotation(t)}
      </Text>
    </Page>
  );
}
