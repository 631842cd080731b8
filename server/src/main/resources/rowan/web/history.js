const MAX_LINES = 200;

/** Earlier commands, for the arrow keys. They are kept in memory only. */
export class History {
  /** @type {string[]} */
  #lines = [];
  #position = 0;
  #draft = "";

  /** @param {string} line */
  add(line) {
    if (line.trim() !== "" && line !== this.#lines.at(-1)) {
      this.#lines = [...this.#lines, line].slice(-MAX_LINES);
    }
    this.rewind();
  }

  rewind() {
    this.#position = this.#lines.length;
    this.#draft = "";
  }

  /**
   * @param {number} step -1 for the line before, 1 for the line after
   * @param {string} current what the field holds, which comes back after the newest line
   * @returns {string}
   */
  move(step, current) {
    if (this.#position === this.#lines.length) {
      this.#draft = current;
    }
    this.#position = Math.max(0, Math.min(this.#lines.length, this.#position + step));
    return this.#lines[this.#position] ?? this.#draft;
  }
}
