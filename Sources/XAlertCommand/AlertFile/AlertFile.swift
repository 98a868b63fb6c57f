import XAlertKit
import XAlertSupport

/// An alert written as JSON. Most keys are the options' names, and are read by the options' own
/// code, so that a key and its flag cannot come to differ. `docs/forms.md` describes the format.
package struct AlertFile: OptionSource {
  /// A file describes an alert. It does not get to write files, or to choose a user.
  private static let options: [Option] = OptionGroup.dialog.flatMap(\.options).filter {
    !(Rendering.options + [.user]).map(\.name).contains($0.name)
  }
  private static let buttonKeys: [String] = ["ok", "cancel", "destructive"]

  package let words: (title: String, text: String?)
  /// `nil` for a plain message, whose one button Escape presses too.
  private let buttons: [AlertButton]?
  private let fields: [AlertField]
  private let pages: [AlertPage]
  private let path: SystemText
  /// The rest of the command line, which outranks the file.
  private let flags: Arguments
  /// What the file says of the options that the flags leave unsaid.
  private var values: [String: [SystemText]] = [:]

  /// `path` is where `json` was read from.
  package init(_ json: JSON, path: SystemText, flags: Arguments) throws(AlertError) {
    let keys = ["title", "text", "fields", "pages", "buttons"] + AlertFile.buttonKeys
    if json["validate"] != nil { throw .file(.runsProgram("validate")) }
    let object = try JSONObject(json, keys: keys + AlertFile.options.map(\.name))
    (self.path, self.flags) = (path, flags)
    fields = try AlertFile.fields(of: object)
    pages = try AlertFile.elements("page", of: object, limit: Alert.pageLimit) {
      (json, place) throws(AlertError) in
      let page = try JSONObject(json, keys: ["title", "text", "fields"], place: place)
      return AlertPage(
        try page.text("title") ?? "", message: try page.text("text") ?? "",
        fields: try AlertFile.fields(of: page, on: " of " + place))
    }
    buttons = try AlertFile.buttons(in: object)
    let (title, text) = (try object.text("title") ?? "", try object.text("text"))
    words = (title, flags.has(.textFile) ? nil : text)
    if words.text != nil, object[Option.textFile.name] != nil {
      throw .file(.both("text", object.name(of: Option.textFile.name)))
    }
    for option in AlertFile.options {
      let value = try readAll(option, in: object)
      if !flags.has(option), !value.isEmpty { values[option.name] = value }
    }
    let hasWords =
      !title.isEmpty || words.text?.isEmpty == false
      || [.textFile, .code, .codeFile, .diff].contains(where: has)
    guard hasWords || !fields.isEmpty || !pages.isEmpty else { throw .file(.nothingToShow) }
  }

  package var environment: Environment { flags.environment }
  package var startTime: Duration { flags.startTime }
  package var printsJSON: Bool { true }
  package func raw(_ option: Option) -> SystemText? {
    flags.raw(option) ?? values[option.name]?.last
  }

  package func rawValues(_ option: Option) -> [SystemText] {
    values[option.name] ?? flags.rawValues(option)
  }

  package func name(of option: Option) -> String {
    values[option.name] == nil ? option.flag : "\(Files.name(of: path)): \"\(option.name)\""
  }

  package func located(_ error: AlertError) -> AlertError { error.located(in: path) }

  /// This reads the files that it names.
  func alert() throws(AlertError) -> Alert {
    let alert = try alert(buttons: buttons, fields: fields, pages: pages)
    do { try alert.checkConditions() } catch { throw located(error) }
    return alert
  }

  /// An option that may be repeated takes a list.
  private func readAll(_ option: Option, in object: JSONObject) throws(AlertError) -> [SystemText] {
    guard option.name == Option.key.name else {
      return try read(option, in: object).map { [$0] } ?? []
    }
    return try object.words(object.each(option.name), in: option.name).map { SystemText($0) }
  }

  private func read(_ option: Option, in object: JSONObject) throws(AlertError) -> SystemText? {
    if let setting = Setting.all.first(where: { $0.name == option.name }) {
      return try setting.text(in: object, of: path, environment: environment).map {
        option.takesFile ? SystemText(reference: $0) : SystemText($0)
      }
    }
    guard option.placeholder != nil else { return try object.flag(option.name) == true ? "" : nil }
    guard let text = try object.text(option.name) else { return nil }
    let isPath =
      option.name == Option.icon.name ? AlertIcon(text) == .image(.file(text)) : option.takesFile
    return isPath ? environment.resolve(text, writtenIn: path) : SystemText(text)
  }

  private static func fields(of object: JSONObject, on page: String = "") throws(AlertError)
    -> [AlertField]
  {
    try elements("field", of: object, limit: Alert.fieldLimit) { (json, place) throws(AlertError) in
      try AlertField(json: json, place: place + page)
    }
  }

  private static func buttons(in object: JSONObject) throws(AlertError) -> [AlertButton]? {
    let shorthand = buttonKeys.first { object[$0] != nil }
    guard object["buttons"] != nil else {
      guard shorthand != nil || object["fields"] != nil || object["pages"] != nil else {
        return nil
      }
      var accept = AlertButton.ok(try object.text("ok"))
      if try object.flag("destructive") == true { accept.role = .destructive }
      return [.cancel(try object.text("cancel")), accept]
    }
    if let shorthand { throw .file(.both("buttons", object.name(of: shorthand))) }
    let buttons = try elements("button", of: object, limit: Alert.buttonLimit, AlertButton.init)
    guard !buttons.isEmpty else { throw .file(.noButtons) }
    guard buttons.count(where: \.isDefault) < 2 else { throw .file(.twoDefaults) }
    return buttons
  }

  /// Reads the list whose key is the plural of `noun`. `read` gets a name such as `field 2`.
  private static func elements<Element>(
    _ noun: String, of object: JSONObject, limit: Int,
    _ read: (_ json: JSON, _ place: String) throws(AlertError) -> Element
  ) throws(AlertError) -> [Element] {
    let list = try object.list(noun + "s") ?? []
    guard list.count <= limit else { throw .file(.tooMany(list.count, noun: noun, limit: limit)) }
    return try list.indices.map { (index) throws(AlertError) in
      try read(list[index], "\(noun) \(index + 1)")
    }
  }
}
