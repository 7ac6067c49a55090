// Plays the mixer's samples, a little ahead of time. It sleeps whenever there is silence.

const RATE = 48_000;
const FRAMES_A_PIECE = 1200;
const LEAD_SECONDS = 0.02;
const AHEAD_SECONDS = 0.1;
const REFILL_MS = 25;
const LINGER_MS = 2000;

/** With no sound device, a browser refuses to start or stop. Play goes on in silence. */
function ignore() {}

export class Speaker {
  #page;
  /** @type {AudioContext | undefined} */
  #context;
  #queuedUntil = 0;
  #refill = 0;
  #sleep = 0;

  /** @param {import("./arcade.js").Page} page */
  constructor(page) {
    this.#page = page;
  }

  /** A browser allows sound only from within a press. Returns whether there can be any. */
  allow() {
    try {
      this.#context ??= new AudioContext({ sampleRate: RATE });
      this.#context.resume().catch(ignore);
      this.#sleepSoon();
      return true;
    } catch {
      return false;
    }
  }

  play() {
    const context = this.#context;
    if (!context) return this.#page.drop_sound();
    clearTimeout(this.#refill);
    while (this.#queuedUntil < context.currentTime + AHEAD_SECONDS) {
      const samples = this.#page.sound(FRAMES_A_PIECE);
      if (samples.length === 0) return;
      this.#queue(context, samples);
    }
    if (context.state === "suspended") context.resume().catch(ignore);
    this.#refill = setTimeout(() => this.play(), REFILL_MS);
  }

  /**
   * @param {AudioContext} context
   * @param {Int16Array} samples
   */
  #queue(context, samples) {
    const buffer = context.createBuffer(2, FRAMES_A_PIECE, RATE);
    const sides = [buffer.getChannelData(0), buffer.getChannelData(1)];
    samples.forEach((sample, index) => (sides[index % 2][index >> 1] = sample / 32768));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    if (this.#queuedUntil < context.currentTime) this.#queuedUntil = context.currentTime + LEAD_SECONDS;
    source.start(this.#queuedUntil);
    this.#queuedUntil += buffer.duration;
    this.#sleepSoon();
  }

  #sleepSoon() {
    clearTimeout(this.#sleep);
    this.#sleep = setTimeout(() => {
      clearTimeout(this.#refill);
      this.#context?.suspend().catch(ignore);
    }, LINGER_MS);
  }
}
