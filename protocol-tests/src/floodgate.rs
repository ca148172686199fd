//! Floodgate's data for two made-up players, sealed by Geyser's own `AesCipher` and `BedrockData`
//! at commit 6e70ba27.

use uuid::Uuid;

/// It ends in white space, which a reader of text would trim.
pub const KEY: &str = "panda test key \n";

/// "Bedrock Player 12" at 203.0.113.9, as Geyser sends a player.
pub const UNLINKED: &str = "^Floodgate^>AzHACBC4EoIsSmrS!yGsGhlwIgI8ounlPbwdGHyvn8ScA/P++Tij\
    Ypp93j0h3+ALzKONvdbMUE6Jf7YbyVMapFHr3e9S6L3wdwBDsBKFhE+KzQ29ANry34C4L6Cl2bXRY7Hxu1iwDSBY\
    YXO2+";
pub const UNLINKED_XUID: u64 = 2_535_412_345_678_901;
pub const UNLINKED_ID: Uuid = Uuid::from_u128(0x0009_01f1_b039_2c35);

/// "Other Tag" at 2001:db8::9, linked to Player1, as Floodgate on a proxy sends a player.
pub const LINKED: &str = "^Floodgate^>NXEl7fv+mFv44w+E!gIBLYWx3X3nsoE4214d6YBx2OFM3H/Mpup2\
    s8HupUhwMxZOFAi14zZuu6TlJ4OCWJuTIPmwLSZcb5nM05vASnCLQEgALyLGln9tinvMwYIUksOXUyNsKnPlYENh\
    KOlLY5QdLuEm0e6qYFullLoAGEHms3vEkU/MjUD7xGnJtxmYwMxhe+Q53Y0MFB/dVnXMBuinb3rKqYCBCQJHhQFt\
    boY93CujBkvn+s2X2/U9XuQ==";
pub const LINKED_ID: Uuid = Uuid::from_u128(0x11111111_2222_4333_8444_555555555555);
