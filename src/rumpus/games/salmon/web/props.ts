import type { TableProps } from "#shell/game";
import type { SalmonEvent, SalmonView } from "./types.gen";

export type SalmonProps = TableProps<SalmonView, SalmonEvent>;
