import minecraftData from 'minecraft-data'

/**
 * One release for each protocol that has the assistant. minecraft-data resolves 1.21.2 and 1.21.7
 * to the wrong protocol, so their later twins stand in.
 */
export const ASSISTED_RELEASES = [
  '1.20.1', '1.20.2', '1.20.4', '1.20.6', '1.21.1', '1.21.3', '1.21.4',
  '1.21.5', '1.21.6', '1.21.8', '1.21.9', '1.21.11', '26.1'
]

/**
 * @param {string} release
 * @returns {number}
 */
export function protocolOf (release) {
  return minecraftData(release).version.version
}

/**
 * @param {string} release
 * @param {string} first
 * @returns {boolean} Whether `release` speaks the protocol of `first` or a later one.
 */
export function since (release, first) {
  return protocolOf(release) >= protocolOf(first)
}
