import type { GameModule } from "#shell/game";
import { Briefing } from "./Briefing";
import { BigScreen } from "./big/BigScreen";
import { CardFace } from "./cards/CardFace";
import { caption, describe } from "./describe";
import { note } from "./note";
import { practice } from "./practice";
import { Rules } from "./Rules";
import { Table } from "./table/Table";
import type { SalmonEvent, SalmonView } from "./types.gen";

export default {
  Table,
  BigScreen,
  CardFace,
  Rules,
  Briefing,
  describe,
  caption,
  note,
  practice,
} satisfies GameModule<SalmonView, SalmonEvent>;
