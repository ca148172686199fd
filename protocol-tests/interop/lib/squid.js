import { fork } from 'node:child_process'
import { createInterface } from 'node:readline'
import { Backend } from './backend.js'
import { atEnd } from './cleanup.js'
import { Inbox } from './inbox.js'

/**
 * @typedef {import('./player.js').Player} Player
 */

/**
 * Runs flying-squid on a free loopback port until the test ends: a superflat survival world with
 * grass at y=4, a stopped clock and a /spawn command, where everyone is an operator.
 *
 * It gets a process of its own because it takes over stdin and never clears its timers.
 *
 * @param {import('node:test').TestContext} t
 * @param {string} release
 * @returns {Promise<Squid>}
 */
export async function startSquid (t, release) {
  const child = fork(new URL('squid-process.js', import.meta.url), [release], {
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc']
  })
  const squid = new Squid(child)
  const ports = new Inbox('flying-squid')
  child.on('message', ({ port, received }) => received ? squid.received.push(received) : ports.push(port))

  const stderr = []
  createInterface({ input: child.stderr }).on('line', (line) => stderr.push(line))
  const closed = new Promise((resolve) => child.on('close', resolve))
  closed.then(() => {
    for (const inbox of [ports, squid.received]) inbox.close(`flying-squid exited: ${stderr.join('\n')}`)
  })
  atEnd(t, async () => {
    child.kill('SIGKILL')
    await closed
  })

  squid.port = await ports.find('port', Boolean)
  return squid
}

/** Each method only starts the change; a test waits for what the client then sees. */
class Squid extends Backend {
  #child

  /** @param {import('node:child_process').ChildProcess} child */
  constructor (child) {
    super()
    this.#child = child
  }

  /** @param {string} command A console command, such as `time set 13000`. */
  run (command) {
    this.#child.send({ action: 'run', command })
  }

  /**
   * @param {Player} player
   * @param {number} food
   */
  setFood (player, food) {
    this.#child.send({ action: 'setFood', name: player.name, food })
  }

  /**
   * @param {Player} player
   * @param {import('./packets.js').Point} point
   */
  teleport (player, { x, y, z }) {
    this.#child.send({ action: 'teleport', name: player.name, point: [x, y, z] })
  }

  /** @param {import('./squid-storage.js').Container} container */
  placeContainer (container) {
    this.#child.send({ action: 'placeContainer', container })
  }

  /** @param {import('./packets.js').Point} point */
  showLibrarian ({ x, y, z }) {
    this.#child.send({ action: 'showLibrarian', point: [x, y, z] })
  }

  /**
   * @param {string} kind A mob's name, such as `cow`.
   * @param {import('./packets.js').Point} point
   */
  spawn (kind, { x, y, z }) {
    this.#child.send({ action: 'spawn', kind, point: [x, y, z] })
  }
}
