### What the web page itself says. These messages can hold values, but cannot choose between plurals.
page-tagline = Small games about noticing things
page-sideways = Turn your phone sideways for a larger picture.
page-close = Close
page-play = Play
page-teach = Teach
page-plan = Plan a room

## Loading

page-loading = Loading
page-received = { $received } of { $all } MB
page-try-again = Try again
page-slow = Glyphcade is taking a long time to start. You can wait, or try again.
page-stalled = Loading has stopped, because the server is not answering. You can wait, or try again.
page-not-loaded = Glyphcade could not load. { $cause }
page-not-fetched = The file { $name } could not be fetched. Check the connection, and whether a web filter blocks it.
page-server-error = The server answered with error { $status } for the file { $name }.
page-replaced = A web page came in place of the file { $name }. A web filter or a sign-in page may be in the way.
page-unknown-type = an unknown type
page-wrong-type = The server sends { $name } as { $type }, and browsers need text/javascript.
page-from-disk = The page must be opened from a web server, and not from a disk.
page-old-browser = It needs WebAssembly, in Chrome 105, Firefox 113, Safari 16.4 or a later version.
page-broken-script = One of its scripts did not arrive whole.
page-connection-lost = The connection was lost during the download.
page-damaged = The download was cut short or changed on the way. A web filter may be in the way.
page-not-run = The browser would not run it: { $cause }
page-fault = Glyphcade has stopped because of a fault ({ $cause }). Your last save is kept.

## Keeping work

page-storage-full = This browser’s storage is full. Before you leave, press your name and then Export.
page-no-storage = This browser allows no storage. Before you leave, press your name and then Export.
page-plans-at-risk = This browser may erase your plans.
page-results-at-risk = This browser may erase your results.
page-keep-a-copy = Keep a copy
page-not-stored = This browser could not store your work. Unless you export a copy, it will be lost when you close this page.
page-export-a-copy = Export a copy
page-go-back = Go back
page-thanks = Thanks for playing
page-play-again = Play again

## Notes

page-other-formats = Download it in another format:
page-not-copied = This browser would not copy the text. It is: { $text }
page-new-version = A new version is ready.
page-update = Update now
page-offline = Glyphcade is now ready to work offline.
