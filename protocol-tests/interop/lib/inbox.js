/** Only bounds a failing test, so it is long enough for a machine under heavy load. */
const PATIENCE_MS = 40_000

/**
 * Everything that arrived from one source, in order. Items are kept, so a test cannot miss one by
 * starting to wait too late.
 *
 * @template T
 */
export class Inbox {
  /** @type {T[]} */
  items = []

  #source
  #show
  /** @type {string | undefined} */
  #closedBecause
  /** @type {Set<() => void>} */
  #waiters = new Set()

  /**
   * @param {string} source Names the inbox in failures.
   * @param {(item: T) => string} [show] Prints an item in failures.
   */
  constructor (source, show = (item) => JSON.stringify(item)) {
    this.#source = source
    this.#show = show
  }

  /** @param {T} item */
  push (item) {
    this.items.push(item)
    this.#wake()
  }

  /**
   * Fails every wait that the items so far do not satisfy.
   *
   * @param {string} reason
   */
  close (reason) {
    this.#closedBecause ??= reason
    this.#wake()
  }

  /**
   * The first match at index `from` or later, whether it has arrived already or is still to come.
   *
   * @param {string} what Describes the match in failures.
   * @param {(item: T) => unknown} matches
   * @param {number} [from]
   * @returns {Promise<T>}
   */
  async find (what, matches, from = 0) {
    const deadline = Date.now() + PATIENCE_MS
    for (;;) {
      const candidates = this.items.slice(from)
      const index = candidates.findIndex(matches)
      if (index >= 0) return candidates[index]

      if (this.#closedBecause !== undefined || Date.now() >= deadline) {
        const seen = candidates.slice(-30).map((item) => `\n  ${this.#show(item)}`).join('')
        const why = this.#closedBecause ?? 'timed out'
        throw new Error(`${this.#source}: no ${what} (${why}). Seen:${seen || ' nothing'}`)
      }
      await this.#change(deadline)
    }
  }

  /** @param {number} deadline */
  #change (deadline) {
    return new Promise((resolve) => {
      const done = () => {
        clearTimeout(timer)
        this.#waiters.delete(done)
        resolve()
      }
      const timer = setTimeout(done, deadline - Date.now())
      this.#waiters.add(done)
    })
  }

  #wake () {
    for (const waiter of this.#waiters) waiter()
  }
}
