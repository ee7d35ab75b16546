import type { TableProps } from "#shell/game";
import type { KittensEvent, KittensView } from "./types.gen";

export type KittensProps = TableProps<KittensView, KittensEvent>;
