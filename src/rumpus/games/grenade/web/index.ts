import type { GameModule } from "#shell/game";
import { describe } from "./describe";
import { Rules } from "./Rules";
import { Table } from "./table/Table";
import type { GrenadeEvent, GrenadeView } from "./types.gen";

export default { Table, Rules, describe } satisfies GameModule<GrenadeView, GrenadeEvent>;
