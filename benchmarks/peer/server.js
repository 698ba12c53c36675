// node server.js DATABASE_URL PORT
const { Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");
const { game } = require("./game");

const [databaseUrl, port] = process.argv.slice(2);
const db = new PostgresStore(databaseUrl, { logging: false });
const server = Server({ games: [game], db, origins: false });
const listen = server.app.listen.bind(server.app);
server.app.listen = (number, ready) => listen(number, "127.0.0.1", ready);
server.run(Number(port), () => console.log("ready"));
