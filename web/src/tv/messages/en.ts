export default {
  "lobby.who": "Who’s in?",
  "lobby.empty": "Scan the code to be the first!",
  "lobby.waiting": "{name} starts the game from their phone.",
  join: "Join at {address}",
  latest: "Just now",
  paused: "Paused",
  "paused.host": "The host is holding the game.",
  "paused.empty": "The game goes on when somebody is back.",
  sound: "Tap for sound",
  offline: "Reconnecting…",
  table: "Table",
  closed: "This room has closed.",
} as const;
