import type { BriefingProps } from "#shell/game";
import { ACTIONS, DESIGNS, wordingOf } from "./cards/actions";
import { Card } from "./cards/Card";
import { Glyph } from "./gestures/Glyph";
import { t } from "./messages";
import "./Briefing.css";

/** A reminder of what to do, for the seconds before the cards turn over. */
export function Briefing({ options }: BriefingProps) {
  const wording = wordingOf(options);
  const inRoom = options.mode === "room";
  return (
    <div class="hs-briefing">
      <p>
        {t(inRoom ? (wording.silent ? "briefing.silent" : "briefing.room") : "briefing.remote")}
      </p>
      {ACTIONS.map((action) => (
        <div key={action}>
          <Card action={action} wording={wording} />
          {!inRoom && (
            <>
              <Glyph gesture={DESIGNS[action].gesture} />
              {t(`${action}.gesture`)}
            </>
          )}
        </div>
      ))}
    </div>
  );
}
