/** Saving, importing, exporting and backups. */
export const data = {
  'trouble.full':
    'Eider cannot save right now: the disk is full. Play on, and everything is saved as soon as there is room.',
  'trouble.readOnly':
    'Eider cannot save right now: its data is read-only. Play on, and everything is saved as soon as it can be.',
  'trouble.locked':
    'Eider cannot save right now: another program is using its data. Play on, and everything is saved as soon as it can be.',
  'trouble.unreachable':
    'Eider cannot save right now: the system will not open or write its data file. Play on, and everything is saved as soon as it can be.',
  'trouble.newer':
    'This data was saved by a newer Eider, so it has been left untouched. Install the newer version to use it; until then nothing is saved.',
  'quit.title': 'Quit with moves unsaved?',
  'quit.text': 'Eider has not been able to save your latest moves. If you quit now, they are lost.',
  'quit.stay': 'Keep Eider Open',
  'quit.anyway': 'Quit Anyway',

  'store.writeFailed': 'One change could not be saved, because of a fault in Eider: {cause}. Saving goes on.',
  'store.damaged': 'Your saved data was damaged, and is kept as “{kept}” in the data folder.',
  'store.missing': 'Your saved data was missing or empty.',
  'store.foreign': 'The data file was another program’s, and is kept as “{kept}” in the data folder.',
  'store.salvagedAll':
    'Nothing was lost: {count, plural, =0 {all of it} one {your one finished game} other {all # finished games}} could still be read.',
  'store.salvaged': '{count, plural, one {# finished game} other {# finished games}} could still be read.',
  'store.filledIn':
    'The backup of {takenAt, date, medium}, {takenAt, time, short} added {count, number} more.',
  'store.lost':
    '{count, plural, =0 {No finished game was} one {# finished game was} other {# finished games were}} lost; a setting or a game in progress may be older than you left it.',
  'store.lostUnknown': 'Any others were lost.',
  'store.restored':
    'Eider has restored the backup of {takenAt, date, medium}, {takenAt, time, short}. Anything played since then was lost.',
  'store.startedAfresh': 'There was no good backup, so Eider has started afresh.',
  'store.deleted':
    'Eider’s data file was deleted while it was open. It has been written again, and nothing was lost.',
  'store.replaced':
    'Eider’s data file was changed from outside while it was open. Your games have been written again, and the other file is kept as “{kept}” in the data folder.',
  'store.savedGameUnreadable': 'The saved game of {game} could not be read, so a new one takes its place.',

  'profile.absent': 'There is no folder “{folder}”.',
  'profile.newer': 'This data was saved by a newer Eider. Install the newer version to use it.',
  'profile.damaged': 'The saved data is damaged. Start Eider to recover it.',
  'profile.missing':
    'The saved data is missing or empty, though there are backups. Start Eider to restore the last good one.',
  'profile.foreign': 'The file eider.db in the data folder is not Eider’s. Start Eider to set it aside.',
  'error.notSaving': 'Eider cannot save right now, so nothing was changed.',
  'error.interrupted': 'Eider had to repair its data just then. If that did not take effect, try it again.',
  'error.notProfile': 'That file is not an Eider profile, or it is damaged. Nothing was changed.',
  'error.noSuchBackup': 'That backup no longer exists.',
  'error.noSuchAttempt': 'That game is no longer in the history.',
  'error.insideDataFolder': 'Choose a place outside Eider’s own data folder.',
  'error.file.missing': '“{name}” was not found, or the folder for it does not exist.',
  'error.file.folder': '“{name}” is a folder, not a file.',
  'error.file.denied': 'The system denied access while using “{name}”. A file or folder may be read-only.',
  'error.file.full': 'The disk filled up while using “{name}”.',
  'error.file.busy': '“{name}” could not be used, because another program is holding a file.',
  'error.file.failed': '“{name}” could not be used: the system reported {code}.',
  'error.profileGame': 'The game “{id}” in that profile is damaged. {cause} Nothing was merged.',
  'error.tooLongToReview':
    'This game has over {most, number} moves, which is too many to review. It still counts in your statistics.',
  'error.importing.csv':
    'That is an export for spreadsheets, which has no cards or moves. Import a .jsonl export instead.',
  'error.importing.array':
    'The games are inside a JSON array. An export has one JSON object a line, with no brackets around them or commas between them.',
  'error.importing.indented':
    'The file has been pretty-printed over many lines. An export has each game on one line.',
  'error.restoring.lines': 'That is an export of games, not a whole profile. Open it with “Import”.',
  'error.restoring.csv': 'That is an export for spreadsheets, not a whole profile. Nothing was changed.',
  'error.fileTooLarge': 'The file is larger than the limit of 1 GB.',
  'error.importRunning': 'Another import is running. Try again when it has finished.',
  'error.line': 'Line {line}: {cause} Nothing was imported.',
  'error.lineTooLong': 'It is longer than the limit of 1 MB.',
  'error.notUtf8': 'It is not UTF-8 text. Save the file as UTF-8.',
  'error.notJson': 'It is not a JSON object.',
  'error.jsonArray': 'It is not a JSON object but an array.',
  'error.jsonCutShort':
    'It is not a JSON object: it breaks off before its end, so the file may have been cut short.',
  'error.trailWord': '“{text}” in the trail is neither a move nor a take-back.',
  'error.trailIllegal': '“{text}” in the trail cannot be played there.',
  'error.trailDisagrees': 'Its trail does not end on its moves.',
  'error.hinted': '“hinted” names a move that the game does not have.',
  'error.fieldMissing': '“{field}” is missing.',
  'error.fieldWrong': '“{field}” must be {expected}, not {found}.',
  'error.newerFormat': 'Its format, {format}, comes from a newer Eider.',
  'error.notAWin': 'Its result is “won”, but its moves do not win.',
  'error.isAWin': 'Its moves win, but its result is “{result}”.',
  'error.reasonDisagrees': 'Its reason, “{reason}”, does not go with the result “{result}”.',
  'error.endsBeforeStart': 'It ends before it starts.',
  'error.notDealt': 'Its piles hold {found} cards, not the 52 of a deal.',
  'error.withheld': 'Its piles withhold a card as ??.',

  'expected.timestamp': 'an ISO 8601 date and time with its zone, such as 2026-01-31T18:30:00Z',
  'expected.day': 'a date such as 2026-01-31',
  'expected.count': 'a whole number from 0',
  'expected.dealText': 'a deal in quotes, such as "123"',
  'expected.format': 'the number 1',
  'expected.id': 'text of 1 to 200 characters',
} as const;
