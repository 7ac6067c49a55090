### Numbers, keys, and the errors of the system.

## Where this is a comma, spreadsheets are saved with semicolons between their cells.

number-decimal-mark = .

## Keys, as they are printed

keys-space-bar = Space
keys-with-control = Ctrl+{ $key }

## Why a file cannot be read or written. Each follows the file's name.

system-not-found = No such file or directory
system-denied = Permission denied
system-full = No space left on device
system-read-only = Read-only file system
system-is-folder = Is a directory
system-not-folder = Not a directory
system-not-text = This file cannot be read as text. If it is a text file, save it again with the UTF-8 encoding.
system-damaged-text = Line { $line }: Some characters are not valid in the { $encoding } encoding.

## Settings

system-language = Language
system-translated-by-model = A model made the translations, and no native speaker has checked them.

## The farewell spells this word, with the code of each letter. It has room for nine letters.

system-goodbye = GOODBYE
