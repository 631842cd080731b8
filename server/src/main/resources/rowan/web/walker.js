/** @typedef {{command: string, to: string}} Step `to` names the place where it should end. */

const TIMEOUT_MS = 10_000;

/** Walks a step at a time, so that a shut door or a fight ends the walk instead of misdirecting it. */
export class Walker {
  /** @type {Step[]} */
  #steps = [];
  #place = "";
  #timer = 0;
  #send;

  /** @param {(command: string) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {Step[]} steps */
  walk(steps) {
    this.#steps = steps;
    this.#takeStep();
  }

  /** @param {string} place */
  arrived(place) {
    if (place === this.#place) {
      return;
    }
    this.#place = place;
    if (this.#steps.shift()?.to === place) {
      this.#takeStep();
    } else {
      this.stop();
    }
  }

  stop() {
    clearTimeout(this.#timer);
    this.#steps = [];
  }

  #takeStep() {
    clearTimeout(this.#timer);
    const step = this.#steps[0];
    if (step) {
      this.#timer = setTimeout(() => this.stop(), TIMEOUT_MS);
      this.#send(step.command);
    }
  }
}
