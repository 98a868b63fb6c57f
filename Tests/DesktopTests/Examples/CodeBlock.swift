import XAlertSupport
import XAlertTestSupport

/// A fenced or indented block of a Markdown page.
struct CodeBlock {
  static let manualPages: [String] =
    ["README.md", "CONTRIBUTING.md"]
    + Files.names(in: Project.root + "/docs").filter { $0.hasSuffix(".md") }.sorted().map {
      "docs/" + $0
    }

  /// The page and the line, for a failure to name.
  let place: String
  /// The word after the fence. An indented block has none.
  let language: String
  var lines: [String] = []

  static func all(on page: String) throws -> [CodeBlock] {
    all(in: try Files.readText("\(Project.root)/\(page)", limit: 1 << 22), named: page)
  }

  static func all(in markdown: String, named page: String) -> [CodeBlock] {
    let lines = markdown.split(separator: "\n", omittingEmptySubsequences: false)
    var blocks: [CodeBlock] = []
    var index = 0
    while index < lines.count {
      let place = "\(page):\(index + 1)"
      if let fence = lines[index].prefixMatch(of: /( *)(```+|~~~+) *(\w*)/) {
        let body = lines[(index + 1)...].prefix { !$0.trimmingPrefix(/\s+/).hasPrefix(fence.2) }
        let code = body.map { String($0.trimmingPrefix(fence.1)) }
        blocks.append(CodeBlock(place: place, language: String(fence.3), lines: code))
        index += body.count + 2
      } else if lines[index].isIndented, index == 0 || !lines[index - 1].continuesBelow {
        let body = lines[index...].prefix { $0.isIndented }
        blocks.append(CodeBlock(place: place, language: "", lines: body.map(String.init)))
        index += body.count
      } else {
        index += 1
      }
    }
    return blocks
  }

  var text: String { lines.joined(separator: "\n") }

  /// What a reader would run: all of `sh`, and what follows the prompts of `console`.
  var script: String? {
    guard language == "console" else { return language == "sh" ? text : nil }
    var commands: [Substring] = []
    for line in lines where line.hasPrefix("$ ") || commands.last?.hasSuffix("\\") == true {
      commands.append(line.trimmingPrefix("$ "))
    }
    return commands.joined(separator: "\n")
  }

  /// The lines that look like shell commands, but that ``script`` leaves out.
  var hiddenCommands: [String] {
    if language == "console" { return script == "" ? lines : [] }
    if ["bash", "shell", "zsh"].contains(language) { return lines }
    if ["sh", "swift", "json", "ini", "xml"].contains(language) { return [] }
    return lines.filter { line in
      // A line of i3's or sway's config file.
      if line.contains("exec --no-startup-id") || line.hasPrefix("exec wl-paste") { return false }
      let command = line.trimmingPrefix(/\s+/).trimmingPrefix(/([A-Z_]+=\S* +)+/)
      return ExampleHome.commands.contains(String(command.prefix { $0 != " " }))
        || command.starts(with: /\$ |\.\/|\.ci\/|scripts\/|\w+=["']?\$\(|[a-z][\w-]+ --?[a-z]/)
        || command.starts(with: /(export|cd|exec|eval) |(for|while|if) .*; (do|then)/)
        || command.contains(/(\||&&|;|\$\() *xalert/)
    }
  }
}

extension Substring {
  fileprivate var isIndented: Bool { hasPrefix("    ") || hasPrefix("\t") }
  /// Whether it is prose, which an indented line below only continues.
  fileprivate var continuesBelow: Bool { !isEmpty && !hasPrefix("#") && !hasPrefix("```") }
}
