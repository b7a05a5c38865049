import { helpLevel } from "../../../app/settings";
import { common, helpNames } from "../../../app/words";
import { Choice } from "../../../ui/controls/Choice";

const HELP_LEVELS = ["paper", "facts", "full"] as const;

export function HelpChoice({ hint, onChosen }: { hint?: string; onChosen?: () => void }) {
  return (
    <Choice
      label={common.help}
      value={helpLevel.value}
      options={HELP_LEVELS.map((level) => [level, helpNames[level]])}
      hint={hint}
      onChange={(level) => {
        helpLevel.value = level;
        onChosen?.();
      }}
    />
  );
}
