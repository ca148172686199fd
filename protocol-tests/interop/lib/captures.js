import minecraftPackets from 'minecraft-packets'

/**
 * @typedef {{ raw: Buffer, json: any }} Capture A packet from a vanilla server, and its fields.
 */

/**
 * @param {string} release
 * @returns {Record<string, Capture[]>} Clientbound play packets by name, in the order recorded.
 */
export function capturesOf (release) {
  return minecraftPackets.pc[release]['from-server']
}
