import blast from "icon:noto/collision";
import type { GameMeta, OptionLabels } from "#shell/game";
import { formatNumber, translator } from "#shell/kit";
import { ALL_CARDS, type CardId, designOf } from "./cards/deck";
import grenade from "./cards/grenade";
import en from "./messages/meta.en";

const t = translator(en, {
  es: () => import("./messages/meta.es"),
  de: () => import("./messages/meta.de"),
});
const choice = (value: string) => formatNumber(Number(value));

function copiesOf(card: CardId): OptionLabels {
  const { picture, range } = designOf(card);
  const labels = { label: () => t(`card.${card}`), choice, icon: picture, advanced: true };
  if (!range) return labels;
  return { ...labels, hint: () => (range === Infinity ? t("range.any") : t("range", { range })) };
}

export default {
  title: () => t("title"),
  tagline: () => t("tagline"),
  icons: [grenade, blast],
  palette: { backdrop: "#14301f", glow: "#41702a", accent: "#ffb02e" },
  options: {
    lives: { label: () => t("lives"), choice },
    ...Object.fromEntries(ALL_CARDS.map((card) => [card, copiesOf(card)])),
  },
} satisfies GameMeta;
