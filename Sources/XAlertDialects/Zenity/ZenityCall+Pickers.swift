import XAlertCommand
import XAlertKit
import XAlertSupport

extension ZenityCall {
  func fileSelection() -> any Job {
    var request = FileRequest(
      flags.has("directory") ? .folder : flags.has("save") ? .save : .open, title: flags["title"])
    (request.start, request.allowsSeveral) = (
      flags.firstRaw(of: ["filename"]), flags.has("multiple")
    )
    request.makesFolder = flags.has("directory") && flags.has("save")
    request.filters = flags.rawValues("file-filter").compactMap { FileFilter(parsing: $0) }
    request.acceptLabel = flags.first(of: "ok-label").map { AlertButton(marked: $0, by: "_").label }
    request.cancelLabel = flags.first(of: "cancel-label").map {
      AlertButton(marked: $0, by: "_").label
    }
    let separator = flags.raw("separator") ?? "|"
    request.separators = ["\n"] + (request.takesSeveral ? [separator] : [])
    var refusal = "CANCEL"
    request.onEscape = { refusal = "ESC" }
    return request.job(options: options, environment: flags.environment) { outcome, _ in
      switch outcome {
      case .answered(let paths):
        let line = paths.joined(separator: separator)
        return Exit(status: status("OK") ?? 0, lines: [line])
      case .dismissed(.cancelled): return Exit(status: status(refusal) ?? 1)
      case .dismissed(let reason): return exit(for: .dismissed(reason))
      case .failed(let error): return Exit(error)
      }
    }
  }

  func colorSelection() throws(AlertError) -> any Job {
    let start = flags["color"].flatMap { Color($0) } ?? .white
    let field = AlertField.color("color", value: start, hasAlpha: true, isInline: true)
    return try job(prompt(ChooserPhrase.chooseColor, for: field)) {
      guard let chosen = $0["color"], chosen.text != start.hexText(withAlpha: true) else {
        return start.asCSS + "\n"
      }
      return (chosen.color ?? start).withShortAlpha.asCSS + "\n"
    }
  }

  func calendar() throws(AlertError) -> any Job {
    let today = AlertDate.today
    func part(_ flag: String, upTo most: Int) throws(AlertError) -> Int? {
      try flags.integer(flag).flatMap { (1...most).contains($0) ? $0 : nil }
    }
    let year = try part("year", upTo: 9999) ?? today.year
    let month = try part("month", upTo: 12) ?? today.month
    let days = (1...(try part("day", upTo: 31) ?? today.day)).reversed()
    let start = days.lazy.compactMap { AlertDate(year: year, month: month, day: $0) }.first
    let alert = prompt(ChooserPhrase.chooseDate, for: .date("date", value: start, isInline: true))
    return try job(alert) { printedDate($0["date"], as: "date-format").appending("\n") }
  }

  /// A date in the format that `flag` gives, or else in the locale's.
  func printedDate(_ value: FieldValue?, as flag: String) -> SystemText {
    let format = flags.raw(flag) ?? "%x"
    return format.cut(into: [value?.date?.formatted(format.text) ?? ""])[0]
  }
}
