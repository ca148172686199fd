import minecraftPackets from 'minecraft-packets'
import { protocolOf } from './releases.js'

/**
 * @typedef {{ raw: Buffer, json: any }} Capture A packet from a vanilla server, and its fields.
 */

export const CAPTURED_RELEASES = Object.keys(minecraftPackets.pc).sort((a, b) => protocolOf(a) - protocolOf(b))

/**
 * @param {string} release
 * @returns {Record<string, Capture[]>} Clientbound play packets by name, in the order recorded.
 */
export function capturesOf (release) {
  return minecraftPackets.pc[release]['from-server']
}
