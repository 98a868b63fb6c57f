import XAlertKit
import XAlertSupport

/// What can be wrong with one of our command lines, or stop it from being carried out.
/// Those that an alert file can cause too are worded to follow `Arguments.name(of:)`.
package enum CommandError: CustomStringConvertible {
  case noButtons, blankButton, blankCheckbox, onTimeoutWithoutTimeout
  case noItems, lineBreakInItem, lineTooLong, noProgressCommand, nothingToRender
  case serverFull, nothingToUpdate, errorWithoutPattern
  case wholeScreenOnWayland, tooManyItems, inputTooLarge, noPortal, portalLost
  case noPatterns(String)
  case notLocal(String)
  case notAPair(Option, String)
  case notAProgram(String)
  case noCommand(program: String)
  case unknownCommand(String, known: [String], program: String)
  case unknownOption(String, known: [String], call: String)
  case foreignOption(String, command: String, owners: [String])
  case missingValue(flag: String, usage: String)
  case unwantedValue(flag: String)
  case missingOperand(String, usage: String)
  case extraOperand(String, usage: String)
  case extraProgressOperand(String)
  case both(String, String)
  case stdinReadTwice(Option)
  case repeatedButton(String)
  case timeoutDuringDelay(button: String)
  case timeoutPastConfirmation(button: String)
  case stdinNeeded(purpose: String, Option)
  case noButtonToHold(Option)
  case unknownItem(String)
  case toggleWithoutID, needsTable, noColumnLeft
  case reasonWithoutCancel, nothingToRememberBy, nothingToForget, nothingToApprove
  case notWithdrawn(id: String)
  case notAKeyPair(String)
  case notAColumn(String)
  case notASize(String)
  case needsRenderFile(Option)
  case noSessionCommand
  case noSessionSocket(cause: String)
  case missingColumn(Int, among: Int)
  case waitedInVain(obstacle: String)
  case fewDescriptors(needed: Int)
  case notDetached(cause: String)
  case unwritable(cause: String)
  case stoppedByTerminal(command: String)
  case stoppedBySignal(command: String, group: Int32)

  package var description: String {
    switch self {
    case .noButtons: "'ask' has no buttons; add --button LABEL for each"
    case .blankButton: "a button has no label; give it one"
    case .blankCheckbox: "the checkbox has no label; add --checkbox LABEL"
    case .onTimeoutWithoutTimeout: "needs a time; add --timeout DURATION"
    case .stdinReadTwice(let other):
      "and \(other.flag) cannot both read stdin; give one of them a file"
    case .noItems: "there is nothing to choose from; give items as arguments or as lines on stdin"
    case .lineBreakInItem:
      "an item has a line break; give one argument for each, or pipe the lines in"
    case .lineTooLong: "a line of standard input is past the limit of 1 MiB; give shorter lines"
    case .noProgressCommand: "no command follows '--'; add one, or drop the '--'"
    case .needsRenderFile(let option): "\(option.flag) needs a file; add --render FILE.png"
    case .notASize(let text):
      "must be a width and a height from 64 to 8192 pixels, as in 1280x800, not '\(text)'"
    case .nothingToRender: "the alert ended before it was drawn; give it something to show"
    case .serverFull: "the X server has no room for another program; close some alerts or windows"
    case .wholeScreenOnWayland:
      "on Wayland only the panel can be saved; add --panel, or use the desktop's tool, such as grim"
    case .nothingToUpdate: "there is nothing to change; add an option such as --title or --value"
    case .errorWithoutPattern: "is the message for a pattern, and there is none; add one"
    case .tooManyItems: "the list is longer than the limit of 1,000,000 items; give fewer"
    case .inputTooLarge: "standard input is larger than the limit of 128 MiB; give fewer items"
    case .noPortal:
      "no file chooser portal answers, so the built-in picker is shown; install xdg-desktop-portal, or set picker to builtin"
    case .portalLost:
      "the file chooser portal went away before it answered; try again, or set picker to builtin"
    case .noPatterns(let text): "must have a pattern, as in 'Images | *.png *.jpg', not '\(text)'"
    case .notLocal(let address):
      "the portal chose '\(address)', which has no path; choose a file on a mounted disk"
    case .notAPair(let option, let text):
      "\(option.flag) must be \(option.placeholder ?? ""), not '\(text)'"
    case .notAProgram(let name):
      "names '\(name)', which is no program that can be run; give the path of an executable file, with no arguments"
    case .noCommand(let program): "no command was given; try '\(program) --help' for the list"
    case .unknownCommand(let name, let known, let program):
      "unknown command '\(name)'; "
        + (Suggestion.nearest(to: name, among: known).map { "did you mean '\($0)'?" }
          ?? "try '\(program) --help' for the list")
    case .unknownOption(let flag, let known, let call):
      "unknown option \(flag); "
        + (Suggestion.nearest(to: String(flag.drop { $0 == "-" }), among: known)
          .map { "did you mean --\($0)?" }
          ?? "try '\(call) --help', or put '--' before text that starts with a dash")
    case .foreignOption(let flag, let command, let owners):
      "'\(command)' has no option \(flag); use it with \(Suggestion.list(owners.map { "'\($0)'" }))"
    case .missingValue(let flag, let usage): "--\(flag) needs a value; use \(usage)"
    case .unwantedValue(let flag): "--\(flag) takes no value; give it alone"
    case .missingOperand(let name, let usage): "\(name) is missing; use '\(usage)'"
    case .extraOperand(let word, let usage):
      "unexpected argument '\(word)'; use '\(usage)', with quotes around text that has spaces"
    case .extraProgressOperand(let word):
      "unexpected argument '\(word)'; put '--' before a command, and quotes around text that has spaces"
    case .both(let one, let other): "both \(one) and \(other) were given; keep one"
    case .repeatedButton(let label): "two buttons are called '\(label)'; rename one"
    case .timeoutDuringDelay(let button):
      "cannot press '\(button)' during --delay; make --timeout at least as long"
    case .timeoutPastConfirmation(let button):
      "cannot press '\(button)' past --type-to-confirm; drop one of them"
    case .stdinNeeded(let purpose, let option):
      "stdin is needed for \(purpose); give \(option.flag) a file"
    case .noButtonToHold(let option):
      "'progress' has no OK button for \(option.flag) to hold; ask with 'confirm' first"
    case .unknownItem(let name):
      "--select names '\(name)', which is not in the list; give one of the items"
    case .toggleWithoutID: "needs a name to find the alert by; add --id ID"
    case .reasonWithoutCancel: "goes with a cancel button, and there is none; add one"
    case .nothingToRememberBy: "needs a name to remember the answer by; add --remember KEY"
    case .nothingToApprove: "there is no command to approve; put one after '--'"
    case .nothingToForget: "there is nothing to forget; give a KEY, --all or --list"
    case .notWithdrawn(let id):
      "the alert with the id '\(id)' does not close; find its process with 'xalert list'"
    case .noSessionCommand: "there is nothing to run; use 'xalert session -- COMMAND'"
    case .noSessionSocket(let cause):
      "the session cannot listen for its calls: \(cause); allow it local sockets"
    case .needsTable: "needs columns; add --table"
    case .noColumnLeft: "leaves no column of text to show; hide fewer"
    case .notAKeyPair(let text): "must be KEY=LABEL, as in ctrl+o=Open, not '\(text)'"
    case .notAColumn(let text): "must be a column's number, from 1, not '\(text)'"
    case .missingColumn(let number, let count):
      "names column \(number), but the table has \(count); put a tab between cells, and count from 1"
    case .waitedInVain(let obstacle): "\(obstacle); check 'xalert list', or raise --timeout"
    case .fewDescriptors(let needed):
      "fewer than \(needed) more files can be opened; raise the limit with 'ulimit -n'"
    case .notDetached(let cause): "cannot leave the toast in the background: \(cause); add --wait"
    case .unwritable(let cause): "cannot write the answer: \(cause); check where the output goes"
    case .stoppedByTerminal(let command):
      "'\(command)' is stopped because it tried to use the terminal; cancel, and give it an askpass program or piped input"
    case .stoppedBySignal(let command, let group):
      "'\(command)' is stopped by a signal; resume it with 'kill -CONT -\(group)', or cancel"
    }
  }
}

extension AlertError {
  package static func command(_ error: CommandError) -> AlertError { .invalid(error.description) }
}
