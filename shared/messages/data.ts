/** Saving, importing, exporting and backups. */
export const data = {
  'store.disk':
    'Eider cannot save right now: the disk may be full or read-only. Play on, and everything is saved as soon as it can be.',
  'store.newer':
    'This data was saved by a newer Eider, so it has been left untouched. Install the newer version to use it; until then nothing is saved.',
  'store.damaged':
    'Your saved data was {missing, select, true {missing} other {damaged, and is kept as “{kept}” in the data folder}}.',
  'store.restored': 'Eider has restored the backup of {takenAt, date, medium}, {takenAt, time, short}.',
  'store.startedAfresh': 'There was no good backup, so Eider has started afresh.',
  'store.savedGameUnreadable': 'The saved game of {game} could not be read, so a new one takes its place.',

  'error.newerData': 'This data was saved by a newer Eider. Install the newer version to use it.',
  'error.damagedData': 'The saved data is damaged. Start Eider to restore its last good backup.',
  'error.notSaving': 'Eider cannot save right now, so nothing was changed.',
  'error.notProfile': 'That file is not an Eider profile, or it is damaged. Nothing was changed.',
  'error.noSuchBackup': 'That backup no longer exists.',
  'error.noSuchAttempt': 'That game is no longer in the history.',
  'error.insideDataFolder': 'Choose a place outside Eider’s own data folder.',
  'error.file': 'The file could not be used: {cause}',
  'error.fileTooLarge': 'The file is larger than the limit of 1 GB.',
  'error.importRunning': 'Another import is running. Try again when it has finished.',
  'error.line': 'Line {line}: {cause} Nothing was imported.',
  'error.lineTooLong': 'It is longer than the limit of 1 MB.',
  'error.notUtf8': 'It is not UTF-8 text. Save the file as UTF-8.',
  'error.notJson': 'It is not a JSON object.',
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
