import Glibc
import XAlertSupport

/// The framing of Assuan, the protocol of lines in which GnuPG's programs talk.
package enum Assuan {
  /// The most bytes in a line, without its ending.
  package static let lineLimit: Int = 1000

  /// A command in upper case, and the rest of its line.
  package struct Request: Equatable {
    package let command: String
    package let argument: [UInt8]

    /// The argument as it is.
    var word: String { String(decoding: argument, as: UTF8.self).trimmed }

    /// The argument with each `%XX` replaced by its byte. Any other `%` stands for itself.
    var text: String { Charset.utf8.decode(argument.percentDecoded) }
  }

  /// Cuts a stream into requests, and passes over comments and empty lines.
  package struct Reader {
    private var unread: ArraySlice<UInt8> = []
    /// Whether the start of the first line has been dropped for its length.
    private var isOverlong: Bool = false

    /// How many bytes wait to be read as requests.
    var backlog: Int { unread.count }

    mutating func add(_ bytes: ArraySlice<UInt8>) { unread = (Array(unread) + bytes)[...] }

    /// `nil` until a whole line has come. One that is cut off never counts.
    mutating func next() -> Result<Request, AssuanError>? {
      while let end = unread.firstIndex(of: 0x0A) {
        var line = unread[..<end]
        unread = unread[(end + 1)...]
        if line.last == 0x0D { line.removeLast() }
        defer { isOverlong = false }
        guard !isOverlong, line.count <= lineLimit else { return .failure(.lineTooLong) }
        guard !line.isEmpty, line.first != UInt8(ascii: "#") else { continue }
        let isBlank = { (byte: UInt8) in byte == 0x20 || byte == 0x09 }
        let name = line.prefix { !isBlank($0) }
        return .success(
          Request(
            command: String(decoding: name, as: UTF8.self).uppercased(),
            argument: Array(line.dropFirst(name.count).drop(while: isBlank))))
      }
      if unread.count > lineLimit + 1 { (unread, isOverlong) = ([], true) }
      return nil
    }
  }

  /// Gives `write` the `D` lines that carry `data`. Their one buffer is wiped, for a secret's sake.
  static func send(data: [UInt8], through write: ([UInt8]) -> Void) {
    var line: [UInt8] = []
    line.reserveCapacity(lineLimit + 1)
    func flush() {
      line.append(0x0A)
      write(line)
      explicit_bzero(&line, line.count)
      line.removeAll(keepingCapacity: true)
    }
    for byte in data {
      if line.isEmpty { line += "D ".utf8 }
      switch byte {
      case UInt8(ascii: "%"): line += "%25".utf8
      case 0x0A: line += "%0A".utf8
      case 0x0D: line += "%0D".utf8
      default: line.append(byte)
      }
      if line.count + 3 > lineLimit { flush() }
    }
    if !line.isEmpty { flush() }
  }
}

/// Why a request failed. The numbers are libgpg-error's.
package enum AssuanError: Int, Error {
  case timeout = 62
  case notImplemented = 69
  case noPinentry = 85
  case cancelled = 99
  case notConfirmed = 114
  case unknownOption = 174
  case lineTooLong = 263
  case unknownCommand = 275
  case badParameter = 280

  /// The top byte of a code names the program that it comes from.
  private static let pinentrySource: Int = 5 << 24

  var line: String { "ERR \(AssuanError.pinentrySource | rawValue) \(wording) <Pinentry>" }

  private var wording: String {
    switch self {
    case .timeout: "Timeout"
    case .notImplemented: "Not implemented"
    case .noPinentry: "No pinentry"
    case .cancelled: "Operation cancelled"
    case .notConfirmed: "Not confirmed"
    case .unknownOption: "Unknown option"
    case .lineTooLong: "Line passed to IPC too long"
    case .unknownCommand: "Unknown IPC command"
    case .badParameter: "IPC parameter error"
    }
  }
}
