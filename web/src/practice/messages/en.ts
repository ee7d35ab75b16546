export default {
  title: "Practice: {game}",
  place: "Practice · {step} of {steps}",
  table: "Practice table",
  you: "You",
  notThat: "Not that one.",
  good: "That’s it! Now watch…",
  leave: "Leave the practice",
  done: "You’ve got it!",
  finish: "I’m ready",
  again: "Practise again",
} as const;
