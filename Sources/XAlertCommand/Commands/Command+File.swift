import XAlertKit
import XAlertSupport

extension Command {
  private static let save: Option = Option(
    "save", help: "ask where to save; the file need not exist")
  private static let folder: Option = Option("folder", help: "ask for a folder")
  private static let multiple: Option = Option("multiple", help: "allow several files or folders")
  private static let filter: Option = Option(
    "filter", "'NAME | PATTERNS'",
    help: "offer a filter, such as 'Images | *.png *.jpg'; repeat it for more")
  private static let start: Option = Option(
    "start", "DIR|FILE", help: "the folder to start in, or the file to start on or to suggest")
  private static let overwrite: Option = Option(
    "overwrite", help: "with --save, do not ask before replacing a file")
  private static let null: Option = Option(
    "null", help: "end each path with a zero byte, not a line break")

  static let file: Command = Command(
    "file", "[TITLE]",
    summary: "ask for files, a folder or a name to save under, and print the paths",
    options: [
      save, folder, multiple, filter, start, overwrite, null, .ok, .cancel, Option(Setting.picker),
    ],
    groups: [.queue, .look]
  ) { (arguments) throws(AlertError) in
    let (request, environment) = (try fileRequest(from: arguments), arguments.environment)
    let options = try arguments.alertOptions()
    let rendering = try Rendering(arguments)
    let own = arguments.job(request.prompt(in: environment, waits: true), options: options) {
      paths in
      var reply = Reply(
        members: [JSON.Member("paths", .array(paths.map { .string($0.text) }))], lines: paths)
      let button = request.alert.buttons.last
      (reply.button, reply.buttonID) = (button?.label, button?.resultID)
      return reply
    }
    if let rendering { return try rendering.draw(own) }
    return .show(
      request.job(options: options, environment: environment, skipsWait: arguments.has(.now)) {
        outcome, wasShown in
        guard arguments.has(null), let paths = outcome.response else {
          return own.report(outcome, wasShown)
        }
        return Exit(lines: paths, ending: "\0")
      })
  }

  private static func fileRequest(from arguments: Arguments) throws(AlertError) -> FileRequest {
    for (one, other) in [(save, folder), (save, multiple), (null, .json)]
    where arguments.has(one) && arguments.has(other) {
      throw .command(.both(one.flag, other.flag))
    }
    var request = FileRequest(
      arguments.has(save) ? .save : arguments.has(folder) ? .folder : .open,
      title: arguments.operands.first)
    request.filters = try arguments.values(of: filter, FileFilter.read)
    (request.allowsSeveral, request.start) = (arguments.has(multiple), arguments.raw(start))
    (request.acceptLabel, request.cancelLabel) = (arguments[.ok], arguments[.cancel])
    (request.confirmsOverwrite, request.needsText) = (
      !arguments.has(overwrite), arguments.has(.json)
    )
    if !arguments.has(.json), !arguments.has(null) { request.separators = ["\n"] }
    if request.alert.buttons.contains(where: \.label.trimmed.isEmpty) {
      throw .command(.blankButton)
    }
    return request
  }
}
