import { Table } from "../table/table.js";

/** A table as a TV knows it: with no seat, even in a player's browser, and never giving up. */
export class ScreenTable extends Table {
  /** @param {string} code */
  constructor(code) {
    super(code);
    this.path += "/screen";
  }

  mySeats() {
    return [];
  }

  get patienceMs() {
    return Infinity;
  }
}
