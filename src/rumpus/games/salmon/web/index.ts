import type { GameModule } from "#shell/game";
import { Briefing } from "./Briefing";
import { describe } from "./describe";
import { Rules } from "./Rules";
import { Table } from "./table/Table";
import type { SalmonEvent, SalmonView } from "./types.gen";

export default { Table, Rules, Briefing, describe } satisfies GameModule<SalmonView, SalmonEvent>;
