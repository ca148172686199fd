import assert from 'node:assert/strict'
import minecraftProtocol from 'minecraft-protocol'
import { atEnd } from './cleanup.js'
import { Player } from './player.js'
import { since } from './releases.js'

/**
 * Connects a bare minecraft-protocol client as Player1, until the test ends.
 *
 * @param {import('node:test').TestContext} t
 * @param {{ port: number }} server
 * @param {string} release
 * @param {{ locale?: string } & Partial<import('minecraft-protocol').ClientOptions>} [options]
 * @returns {Player}
 */
export function connectClient (t, server, release, { locale = 'en_us', ...options } = {}) {
  const client = minecraftProtocol.createClient({
    ...clientOptions(server, release),
    clientSettings: { locale },
    ...options
  })
  // The library sends its settings only in the configuration phase, which older releases lack.
  if (!since(release, '1.20.2')) {
    client.once('login', () => client.write('settings', {
      locale,
      viewDistance: 10,
      chatFlags: 0,
      chatColors: true,
      skinParts: 127,
      mainHand: 1,
      enableTextFiltering: false,
      enableServerListing: true
    }))
  }
  return playUntilEnd(t, client, release)
}

/**
 * @param {{ port: number }} server
 * @param {string} release
 * @returns {import('minecraft-protocol').ClientOptions}
 */
export function clientOptions ({ port }, release) {
  return { host: '127.0.0.1', port, version: release, username: 'Player1', auth: 'offline' }
}

/**
 * @param {import('node:test').TestContext} t
 * @param {import('minecraft-protocol').Client} client
 * @param {string} release
 * @returns {Player}
 */
export function playUntilEnd (t, client, release) {
  const player = new Player(client, release)
  atEnd(t, () => {
    // `client.end` leaves a 30 s timer behind if the socket has already closed.
    client.socket.destroy()
    assert.deepEqual(player.errors.filter((error) => !isHangUp(error)), [])
  })
  return player
}

/**
 * @param {Error & { code?: string }} error
 * @returns {boolean} Whether it says only that the other end is gone, as it is when a test ends.
 */
export function isHangUp (error) {
  return ['ECONNRESET', 'EPIPE', 'ERR_STREAM_WRITE_AFTER_END'].includes(error.code)
}
