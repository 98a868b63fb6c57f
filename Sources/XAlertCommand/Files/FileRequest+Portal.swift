import XAlertBus
import XAlertFiles
import XAlertKit
import XAlertSupport

extension FileRequest {
  /// The arguments of the portal's `OpenFile` or `SaveFile`. `folder` and `name` are where it starts.
  func portalArguments(token: String, folder: SystemText, name: String?, parent: UInt32?)
    -> [BusArgument]
  {
    var options: [String: BusArgument] = [
      "handle_token": .text(token), "current_folder": .bytes(folder.bytes + [0]),
    ]
    // An underscore would mark a mnemonic.
    options["accept_label"] = acceptLabel.map {
      .text($0.map { $0 == "_" ? "__" : String($0) }.joined())
    }
    if mode == .save {
      options["current_name"] = name.map { .text($0) }
    } else {
      (options["multiple"], options["directory"]) = (.bool(takesSeveral), .bool(mode == .folder))
    }
    if mode != .folder, let first = filters.first {
      options["filters"] = .array(filters.map(\.portalValue), of: "(sa(us))")
      options["current_filter"] = first.portalValue
    }
    let window = parent.map { "x11:" + String($0, radix: 16) } ?? ""
    return [.text(window), .text(alert.title), .options(options)]
  }
}

extension FileFilter {
  fileprivate var portalValue: BusArgument {
    let rules = patterns.map { pattern -> BusArgument in
      let isType = FileFilter.isMediaType(pattern)
      return .structure([
        .uint32(isType ? 1 : 0), .text(isType ? pattern : FileFilter.inAnyCase(pattern)),
      ])
    }
    return .structure([.text(name), .array(rules, of: "(us)")])
  }

  /// The portal's patterns mind case, and ours do not.
  private static func inAnyCase(_ pattern: String) -> String {
    guard !pattern.contains("[") else { return pattern }
    return pattern.map {
      $0.isASCII && $0.isLetter ? "[\($0.lowercased())\($0.uppercased())]" : String($0)
    }.joined()
  }
}
