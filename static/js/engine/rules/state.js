/** The facts of a position, without the play. Places go to sides: a team, or a seat by itself. */

/**
 * @typedef {object} Facts
 * @property {import("./variant.js").Variant} rules
 * @property {import("./board.js").Pieces} pieces
 * @property {number | null} turn
 * @property {number} [sixes] Classic and Popular: the sixes just rolled in a row.
 * @property {readonly number[]} [captured] Twist: the seats that have captured.
 * @property {readonly number[]} [ranking] Each seat's place; 0 if it is empty or has none yet.
 * @property {number} [tries] Three tries: those just spent.
 */

export class State {
  /** @param {Facts} facts */
  constructor({ rules, pieces, turn, sixes = 0, captured = [], ranking, tries = 0 }) {
    this.rules = rules;
    this.pieces = pieces;
    this.turn = turn;
    this.sixes = sixes;
    this.captured = captured;
    /** @type {readonly number[]} */
    this.ranking = ranking ?? pieces.map(() => 0);
    this.tries = tries;
  }

  get variant() {
    return this.rules.name;
  }

  get houseRules() {
    return this.rules.houseRules;
  }

  /** The rolls that can come, each as often as its odds. */
  get faces() {
    return this.rules.faces;
  }

  get over() {
    return this.turn === null;
  }

  /** Whether the game ended with places still open. */
  get abandoned() {
    return this.over && this.unplaced.length > 0;
  }

  /** The seats that began the game. */
  get seats() {
    return [...this.pieces.keys()].filter((seat) => this.pieces[seat].length || this.ranking[seat]);
  }

  get unplaced() {
    return this.seats.filter((seat) => !this.ranking[seat]);
  }

  /** The seats that still take turns. */
  get playing() {
    return this.over ? [] : this.unplaced;
  }

  /** The place of each seat that has one; 1 is the winner's. @returns {Record<number, number>} */
  get places() {
    return Object.fromEntries([...this.ranking.entries()].filter(([, place]) => place));
  }

  /** The places that nobody holds yet, best first. */
  get freePlaces() {
    const places = this.sides.map((_, index) => index + 1);
    return places.filter((place) => !this.ranking.includes(place));
  }

  /** The teams that began the game or, without teams, each seat by itself. */
  get sides() {
    const leaders = this.seats.filter((seat) => this.sideOf(seat)[0] === seat);
    return leaders.map((seat) => this.sideOf(seat));
  }

  /** @param {number} seat */
  sideOf(seat) {
    const partner = this.rules.partner(seat);
    return partner === null ? [seat] : [Math.min(seat, partner), Math.max(seat, partner)];
  }

  /** @param {number} seat */
  teamOf(seat) {
    return this.rules.teams ? this.sideOf(seat)[0] : null;
  }

  /** Whose pieces the seat on turn moves: its own or, once they are in, its partner's. */
  get mover() {
    const { rules, turn } = this;
    const isIn = turn !== null && rules.teams && rules.hasFinished(this.pieces[turn]);
    return isIn ? rules.partner(turn) : turn;
  }

  /** Whether this seat's whole side has. @param {number} seat */
  hasFinished(seat) {
    return this.sideOf(seat).every((each) => this.rules.hasFinished(this.pieces[each]));
  }

  /** The ranking with its open places given by pieces in, then total steps, then the later seat. */
  byStanding() {
    const open = this.sides.filter(([seat]) => !this.ranking[seat]);
    const standings = open.map((side) => {
      const steps = side.flatMap((seat) => this.pieces[seat]);
      const finished = steps.filter((step) => step >= this.rules.board.goal).length;
      return { side, finished, total: steps.reduce((sum, step) => sum + step) };
    });
    standings.sort((a, b) => b.finished - a.finished || b.total - a.total || b.side[0] - a.side[0]);
    const ranking = [...this.ranking];
    for (const [index, place] of this.freePlaces.entries()) {
      for (const seat of standings[index].side) ranking[seat] = place;
    }
    return ranking;
  }
}
