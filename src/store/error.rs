//! What can go wrong with saved data.

use crate::words::messages;

messages! {
    pub enum StoreError {
        File { path: String, cause: String } = "store-file",
        Storage { cause: String } = "store-storage",
        Newer { path: String } = "store-newer",
        NoName = "store-no-name",
        NameTaken { name: String } = "store-name-taken",
        NoSuchPlayer { name: String, names: String } = "store-no-such-player",
        NotAZip = "store-not-a-zip",
        NoPlayerInZip = "store-no-player-in-zip",
        SeveralInZip = "store-several-in-zip",
        ZipTooLarge { limit: u64 } = "store-zip-too-large",
    }
}
