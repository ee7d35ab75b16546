import type { TableProps } from "#shell/game";
import type { GrenadeEvent, GrenadeView } from "./types.gen";

export type GrenadeProps = TableProps<GrenadeView, GrenadeEvent>;
