import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { after, before } from 'node:test'
import { fileURLToPath } from 'node:url'
import minecraftData from 'minecraft-data'
import { Inbox } from './inbox.js'
import { since } from './releases.js'

const JARS = process.env.PANDA_MINESTOM
const SOURCE = fileURLToPath(new URL('../minestom/Oracle.java', import.meta.url))

/** The `skip` option of a suite that needs Minestom. */
export const NO_MINESTOM = !JARS && 'PANDA_MINESTOM does not name the folder of the jars in minestom/pom.xml'

/**
 * Runs minestom/Oracle.java for the length of the current suite. `java` must be 25 or later.
 *
 * @returns {Minestom}
 */
export function useMinestom () {
  const minestom = new Minestom()
  before(() => minestom.start())
  after(() => minestom.stop())
  return minestom
}

/**
 * Minestom drops an optional field that it cannot read, where the game disconnects. So whatever it
 * reads it also writes again, and that must equal what was sent.
 */
class Minestom {
  #child
  /** @type {AsyncIterator<string>} */
  #replies
  #log = ''

  start () {
    const flags = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-cp', path.join(JARS, '*')]
    this.#child = spawn('java', [...flags, SOURCE])
    this.#child.stderr.on('data', (text) => { this.#log += text })
    for (const source of [this.#child, this.#child.stdin]) source.on('error', (error) => { this.#log += error.message })
    this.#replies = createInterface({ input: this.#child.stdout })[Symbol.asyncIterator]()
  }

  stop () {
    this.#child.kill('SIGKILL')
  }

  /**
   * @param {string} release
   * @param {{ data: any, body: Buffer }} packet A line of chat from the server.
   * @returns {Promise<any>} The component.
   */
  async readText (release, { data, body }) {
    // Adventure's options are by data version, which 1.8 lacks.
    const dataVersion = minecraftData(release).version.dataVersion ?? 0
    if (since(release, '1.21.5')) return agreed(await this.#ask('chat', { body }))
    if (since(release, '1.20.3')) return agreed(await this.#ask('oldNbt', { body, dataVersion }))
    return agreed(await this.#ask('json', { component: JSON.parse(data.content ?? data.message), dataVersion }))
  }

  /**
   * @param {Buffer} body Of show_dialog.
   * @returns {Promise<any>}
   */
  async readDialog (body) {
    return agreed(await this.#ask('dialog', { body }))
  }

  /**
   * @param {Buffer} body Of sound_effect, from 1.19.3.
   * @returns {Promise<object>}
   */
  readSound (body) {
    return this.#ask('sound', { body })
  }

  /**
   * @param {Buffer} body Of show_dialog.
   * @param {number} button
   * @param {Record<string, string | boolean>} [entered] By each input's key.
   * @returns {Promise<Buffer>} The body of the custom_click_action that a client would send.
   */
  async press (body, button, entered = {}) {
    return Buffer.from(await this.#ask('press', { body, button, entered }), 'hex')
  }

  /**
   * @param {string} id
   * @param {string} snbt
   * @returns {Promise<Buffer>} The body of custom_click_action.
   */
  async writeAnswer (id, snbt) {
    return Buffer.from(await this.#ask('writeAnswer', { id, snbt }), 'hex')
  }

  /**
   * @param {string} snbt
   * @returns {Promise<Buffer>} The body of show_dialog.
   */
  async writeDialog (snbt) {
    return Buffer.from(await this.#ask('writeDialog', { snbt }), 'hex')
  }

  async #ask (kind, { body, ...fields }) {
    this.#child.stdin.write(`${JSON.stringify({ kind, body: body?.toString('hex'), ...fields })}\n`)
    const { value: line, done } = await this.#replies.next()
    assert.ok(!done, `Minestom has stopped: ${this.#log}`)
    const { value, error } = JSON.parse(line)
    assert.ok(!error, `Minestom: ${error}`)
    return value
  }
}

function agreed ({ sent, understood }) {
  assert.deepEqual(canonical(understood), canonical(sent))
  return sent
}

/** Takes out what a writer is free to choose: letter case, defaults, and the short forms of text and lists. */
function canonical (value) {
  if (Array.isArray(value)) return value.map(canonical)
  if (typeof value !== 'object') return value
  const { color, body, initial, ...rest } = value
  const free = { color: color?.toLowerCase(), body: body && [body].flat(), initial: initial || undefined }
  const fields = Object.entries({ ...rest, ...free }).flatMap(([key, field]) => field === undefined ? [] : [[key, canonical(field)]])
  return fields.length === 1 && ['text', ''].includes(fields[0][0]) ? fields[0][1] : Object.fromEntries(fields)
}

/**
 * Records the packets that either end of a connection receives, as they were on the wire.
 *
 * @param {import('minecraft-protocol').Client} client
 * @returns {Inbox<{ name: string, data: any, body: Buffer }>}
 */
export function tapBodies (client) {
  const packets = new Inbox('packets', ({ name }) => name)
  client.on('packet', (data, { name }, _parsed, whole) => packets.push({ name, data, body: afterVarInt(whole) }))
  client.on('error', (error) => packets.close(error.message))
  return packets
}

function afterVarInt (bytes) {
  return bytes.subarray(bytes.findIndex((byte) => byte < 0x80) + 1)
}
