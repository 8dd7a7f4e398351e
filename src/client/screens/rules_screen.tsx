import type { Figure, Rule, StillBoard } from "../index";
import { COURSE, displayRule, explainNotation, formatNumber, RULES } from "../index";
import { CustomBoard } from "./board/custom_board";
import { Box, Drawing, Words } from "./kit";
import type { Link } from "./kit_types";
import { Button, Symbols } from "./parts";
import type { ScreenProps } from "./screen";
import { useScreen } from "./screen";

export interface RulesScreenProps extends ScreenProps {
  /** Adds a button to each rule that has a lesson. Called with the id to pass to `LessonScreen`. */
  onOpen?: ((id: string) => void) | undefined;
}

export function Still({ picture, caption, label, shown }: StillBoard) {
  const drawing = <Drawing part="picture" picture={picture} />;
  return (
    <Box part="still" isImage label={label}>
      <Words part="caption">{caption}</Words>
      {shown ? <CustomBoard {...shown} defaultBoard={drawing} /> : drawing}
    </Box>
  );
}

function Example({ boards, legend, text }: Figure) {
  const isWide = boards.some(({ picture }) => picture.width > 1.5 * picture.height);
  return (
    <Box part="example">
      <Box part={["stills", isWide && "wide"]}>
        {boards.map((board) => (
          <Still key={board.caption} {...board} />
        ))}
      </Box>
      <Box part="legend" isDecor>
        <Symbols legend={legend} />
      </Box>
      <Words part="lead">{text}</Words>
    </Box>
  );
}

/** A rule's sentences and pictures. */
export function RuleBody({ rule }: { rule: Rule }) {
  const { text, figures } = displayRule(rule, useScreen());
  return (
    <>
      <Words part="text">{text}</Words>
      {figures.map((figure, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a rule's examples never change places
        <Example key={i} {...figure} />
      ))}
    </>
  );
}

export function RuleCards({ open }: { open?: ((id: string) => Link) | undefined }) {
  const { t, say, language } = useScreen();
  return (
    <>
      {RULES.map((rule, i) => {
        const [title, first] = [say(rule.titleKey), COURSE.find((each) => each.rule === rule)];
        return (
          <Box key={rule.id} part="card rule">
            <Box part="row">
              <Words part="number">{formatNumber(language, i + 1)}</Words>
              <Words part="heading" level={2}>
                {title}
              </Words>
            </Box>
            <RuleBody rule={rule} />
            {open && first && (
              <Button isPrimary label={`${say("TryIt")}: ${title}`} {...open(first.lesson.id)}>
                {say("TryIt")}
              </Button>
            )}
          </Box>
        );
      })}
      <Words part="lead">{explainNotation(t)}</Words>
    </>
  );
}

export function RulesPage({ open }: Parameters<typeof RuleCards>[0]) {
  return (
    <Box part="page rules">
      <Words part="title" level={1}>
        {useScreen().say("HowToPlay")}
      </Words>
      <RuleCards open={open} />
    </Box>
  );
}

export const RulesView = ({ onOpen }: RulesScreenProps) => (
  <RulesPage open={onOpen && ((id) => ({ onPress: () => onOpen(id) }))} />
);
