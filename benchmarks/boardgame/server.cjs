// The baseline: boardgame.io at its cheapest, with a trivial game kept in memory.

// Set before the import, as it turns off boardgame.io's development checks.
process.env.NODE_ENV = "production";
const { Server } = require("boardgame.io/server");

const turns = {
  name: "turns",
  setup: () => ({ count: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    add: ({ G }) => {
      G.count += 1;
    },
  },
};

Server({ games: [turns], origins: [] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));
