import { Inbox } from './inbox.js'

/**
 * @typedef {{ player: string, name: string, data: any }} Received A play packet, and whose
 *   connection it came on.
 */

/** What a server received from its players, whichever server it is. */
export class Backend {
  /** The server sets this once it listens. */
  port = 0
  /** @type {Inbox<Received>} */
  received = new Inbox('backend', ({ player, name, data }) => `${player} ${typedText({ name, data }) ?? name}`)

  #markers = 0

  /**
   * @param {import('./player.js').Player} player
   * @param {string} text A chat line, or a command with its slash.
   * @returns {Promise<Received>}
   */
  hears (player, text) {
    return this.received.find(
      `"${text}" from ${player.name}`,
      (packet) => packet.player === player.name && typedText(packet) === text
    )
  }

  /**
   * Every command and chat line that arrived as this player's. It first sends a marker down the same
   * connection, so that nothing typed earlier can still be on its way.
   *
   * @param {import('./player.js').Player} player
   * @returns {Promise<string[]>}
   */
  async transcript (player) {
    const marker = `marker ${++this.#markers}`
    player.type(marker)
    await this.hears(player, marker)
    return this.received.items
      .filter((packet) => packet.player === player.name)
      .map(typedText)
      .filter((text) => text !== undefined && !/^marker \d+$/.test(text))
  }
}

function typedText ({ name, data }) {
  if (name === 'chat_command' || name === 'chat_command_signed') return `/${data.command}`
  if (name === 'chat_message' || name === 'chat') return data.message
}
