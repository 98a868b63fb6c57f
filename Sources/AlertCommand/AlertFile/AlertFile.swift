import AlertSupport
import XAlertKit

/// An alert written as JSON. Most keys are the options' names, and are read by the options' own
/// code, so that a key and its flag cannot come to differ. `docs/forms.md` describes the format.
package struct AlertFile {
  /// A file describes an alert. It does not get to write files, or to choose a user.
  private static let options: [Option] = OptionGroup.dialog.flatMap(\.options).filter {
    ![Rendering.file.name, Rendering.moment.name, Option.user.name].contains($0.name)
  }
  private static let buttonKeys: [String] = ["ok", "cancel", "destructive"]

  /// The real flags, and those of the file's options that they leave unsaid.
  private(set) var arguments: Arguments
  /// `nil` for a plain message, whose one button Escape presses too.
  let buttons: [AlertButton]?
  let fields: [AlertField]
  let pages: [AlertPage]
  /// For each field, the items whose values the result must give back as numbers or as true or false.
  let literals: [String: [String: JSON]]

  /// `path` is where `json` was read from, and `flags` the rest of the command line.
  package init(_ json: JSON, path: SystemText, flags: Arguments) throws(AlertError) {
    let keys = ["title", "text", "fields", "pages", "buttons"] + AlertFile.buttonKeys
    if json["validate"] != nil { throw .file(.runsProgram("validate")) }
    let object = try JSONObject(json, keys: keys + AlertFile.options.map(\.name))
    var literals: [String: [String: JSON]] = [:]
    func fields(of object: JSONObject, on page: String = "") throws(AlertError) -> [AlertField] {
      try AlertFile.elements("field", of: object, limit: Alert.fieldLimit) {
        (json, place) throws(AlertError) in
        try AlertField(json: json, place: place + page, literals: &literals)
      }
    }
    self.fields = try fields(of: object)
    pages = try AlertFile.elements("page", of: object, limit: Alert.pageLimit) {
      (json, place) throws(AlertError) in
      let page = try JSONObject(json, keys: ["title", "text", "fields"], place: place)
      return AlertPage(
        try page.text("title") ?? "", message: try page.text("text") ?? "",
        fields: try fields(of: page, on: " of " + place))
    }
    self.literals = literals
    buttons = try AlertFile.buttons(in: object)
    arguments = flags
    arguments.file = (path, [])
    arguments.operands = [try object.text("title") ?? ""]
    if let text = try object.text("text"), !flags.has(.textFile) {
      guard object[Option.textFile.name] == nil else {
        throw .file(.both("text", object.name(of: Option.textFile.name)))
      }
      arguments.operands.append(text)
    }
    for option in AlertFile.options {
      guard let value = try value(of: option, in: object, from: path), !flags.has(option) else {
        continue
      }
      arguments.options.append((option.name, value))
      arguments.file?.keys.insert(option.name)
    }
    if arguments.operands.allSatisfy(\.isEmpty), !arguments.has(.textFile), self.fields.isEmpty,
      pages.isEmpty
    {
      throw .file(.nothingToShow)
    }
  }

  private func value(of option: Option, in object: JSONObject, from path: SystemText)
    throws(AlertError)
    -> SystemText?
  {
    let environment = arguments.environment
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
