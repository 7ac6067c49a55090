### Saved data and files.

## Exports

store-exported = Saved { $names } in { $path }.

## The player's own files

store-too-large = { $path }: This file is larger than the limit of { $limit } MB.
store-no-folder = There is no folder to save in.

## Players

store-made-up-name = Player { $number }

## What can go wrong with saved data

store-file = { $path }: { $cause }
store-storage = { $cause }
store-newer = { $path } is from a newer version of Glyphcade, so it has been left as it is.
store-no-name = Type a name first.
store-name-taken = There is already a player called { $name }. Choose another name.
store-no-such-player = There is no player { $name }. Choose from { $names }.
store-not-a-zip = This is not a whole zip file, or it has a password.
store-no-player-in-zip = This zip file has no player’s files. To make one, open Players and choose Export.
store-several-in-zip = This zip file has several players. Open Players and export each one separately.
store-zip-too-large = This zip file unpacks to more than the limit of { $limit } MB.

## Saved data

store-game-not-kept = This game cannot be saved for later. { $cause }
store-nothing-saved = Nothing is being saved. { $cause }
store-damaged-settings = { $path }: line { $line } is damaged. The file has been kept, and the rest of it is used.
store-unreadable-save = A saved game cannot be read. { $cause }
store-damaged-save = The saved game { $path } is damaged. It has been kept as { $copy }.
store-damaged-save-left = The saved game { $path } is damaged. It has been left as it is.

## Results

store-damaged-results =
    { $count ->
        [one] { $path } has { $count } damaged line, from line { $first }. The file has been kept, and the rest of it is used.
       *[other] { $path } has { $count } damaged lines, from line { $first }. The file has been kept, and the rest of it is used.
    }

## The summary of results

store-damaged-summary = { $path } is damaged. It has been kept, and a new one has been made from your results.
