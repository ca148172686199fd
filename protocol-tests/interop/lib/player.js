import assert from 'node:assert/strict'
import { Inbox } from './inbox.js'
import { since } from './releases.js'
import { buttonsOf, shownBy } from './text.js'

/**
 * @typedef {import('./text.js').Line} Line
 * @typedef {import('./text.js').Button} Button
 * @typedef {{ name: string, data: any }} Packet
 */

/** What a person at a client sees and does, on top of any minecraft-protocol client. */
export class Player {
  /** @type {Inbox<Line>} */
  chat = new Inbox('chat', (line) => line.text)
  /** @type {Inbox<Packet>} */
  packets = new Inbox('clientbound packets', (packet) => packet.name)
  /** @type {Error[]} */
  errors = []

  /** Lines that were sent to the action bar. */
  actionBar = new Inbox('action bar', (line) => line.text)

  #transaction = 0

  /**
   * @param {import('minecraft-protocol').Client} client
   * @param {string} release
   */
  constructor (client, release) {
    this.client = client
    this.release = release

    client.on('packet', (data, { name }, parsed, whole) => {
      // The game disconnects on bytes left over, where minecraft-protocol only logs them.
      if (parsed.length !== whole.length) this.#fail(new Error(`${name} has bytes left over`))
      this.packets.push({ name, data })
      const shown = shownBy(release, name, data, whole)
      if (shown) this[shown.where].push(shown.line)
    })
    client.on('error', (error) => this.#fail(error))
    client.on('end', (reason) => this.#close(`disconnected: ${reason}`))
  }

  /** @returns {string} */
  get name () {
    return this.client.username
  }

  /**
   * Types a chat line or a slash command.
   *
   * @param {string} text
   * @returns {number} Where in `chat` any reply will start.
   */
  type (text) {
    this.client.chat(text)
    return this.chat.items.length
  }

  /**
   * @param {RegExp} pattern
   * @param {number} [from]
   * @returns {Promise<Line>} The first line from Panda that matches.
   */
  hears (pattern, from) {
    // Only a reply's first message has Panda's name. The others follow it at once.
    const lines = this.chat.items
    const isPandas = (line) => line !== undefined &&
      (line.text.startsWith('[Panda]') || (line.component.text === '' && isPandas(lines[lines.indexOf(line) - 1])))
    const matches = (line) => pattern.test(line.text) && isPandas(line)
    return this.chat.find(`line from Panda matching ${pattern}`, matches, from)
  }

  /**
   * @param {string} text
   * @param {RegExp} reply
   * @returns {Promise<Line>}
   */
  ask (text, reply) {
    return this.hears(reply, this.type(text))
  }

  /**
   * @param {RegExp} label
   * @param {number} [from]
   * @returns {Promise<Button>}
   */
  async button (label, from) {
    const buttonIn = (line) => buttonsOf(line).find((button) => label.test(button.label))
    return buttonIn(await this.chat.find(`button matching ${label}`, buttonIn, from))
  }

  /**
   * @param {Button} button
   * @returns {number} Where in `chat` any reply will start.
   */
  click ({ action, command }) {
    assert.equal(action, 'run_command')
    // Clients up to 1.21.4 refuse to run anything else.
    assert.match(command, /^\//)
    return this.type(command)
  }

  /**
   * @param {string} name
   * @param {number} [from]
   * @returns {Promise<any>} The fields of the first such packet.
   */
  async receives (name, from) {
    return (await this.packets.find(name, (packet) => packet.name === name, from)).data
  }

  /**
   * Presses Tab after `text`. mineflayer's own method sends no transaction id.
   *
   * @param {string} text
   * @returns {Promise<string[]>} The whole line as each suggestion would leave it.
   */
  async complete (text) {
    if (!since(this.release, '1.13')) {
      const from = this.packets.items.length
      this.client.write('tab_complete', { text, assumeCommand: false })
      const { matches } = await this.receives('tab_complete', from)
      return matches.map((match) => text.slice(0, text.lastIndexOf(' ') + 1) + match)
    }
    const transactionId = ++this.#transaction
    this.client.write('tab_complete', { transactionId, text })
    const { data: { start, length, matches } } = await this.packets.find(
      `completion of ${text}`,
      ({ name, data }) => name === 'tab_complete' && data.transactionId === transactionId
    )
    return matches.map(({ match }) => text.slice(0, start) + match + text.slice(start + length))
  }

  #fail (error) {
    this.errors.push(error)
    this.#close(error.message)
  }

  #close (reason) {
    this.chat.close(reason)
    this.actionBar.close(reason)
    this.packets.close(reason)
  }
}
