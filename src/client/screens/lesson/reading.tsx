// The step of the course for a rule that has no lesson.
import type { Rule } from "../../index";
import { markRuleRead } from "../../index";
import { useOnce } from "../hooks";
import { Box, Words } from "../kit";
import { Button } from "../parts";
import { RuleBody } from "../rules_screen";
import { useScreen } from "../screen";
import type { Onward } from "./exercise";

export function ReadingView({ rule, onward }: { rule: Rule; onward: Onward | undefined }) {
  const { say, storage, onEvent } = useScreen();
  useOnce(rule, () => {
    if (storage) markRuleRead(storage, rule.id);
    onEvent?.({ type: "start", lesson: rule.id });
  });
  return (
    <Box part="page rule">
      <Words part="title" level={1}>
        {say(rule.titleKey)}
      </Words>
      <RuleBody rule={rule} />
      {onward && (
        <Button testID="next" isPrimary isFallback {...onward}>
          {onward.label}
        </Button>
      )}
    </Box>
  );
}
