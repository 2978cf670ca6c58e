// A trivial four-player game: node server.cjs FOLDER PORT. With no folder it stays in memory.
const { FlatFile, Server, SocketIO } = require("boardgame.io/server");

const [folder, port] = process.argv.slice(2);

const race = {
  name: "race",
  disableUndo: true,
  setup: () => ({ steps: [0, 0, 0, 0] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    advance: ({ G, playerID }) => {
      G.steps[playerID] += 1;
    },
  },
};

Server({
  games: [race],
  origins: [],
  db: folder ? new FlatFile({ dir: folder }) : undefined,
  // The benchmark's players answer no heartbeats while they wait for their round.
  transport: new SocketIO({ socketOpts: { pingInterval: 3_600_000 } }),
}).run({ port: { host: "127.0.0.1", port: Number(port) } });
