export default {
  bot: "Bot",
  close: "Close",
} as const;
