import XAlertSupport

/// The id that a launcher gives to the program that it starts.
package struct StartupID {
  package static let variable: String = "DESKTOP_STARTUP_ID"
  private static let longest: Int = 1024

  package let bytes: [UInt8]

  /// GTK launchers pass "0" for no id.
  package init?(_ value: SystemText?) {
    guard let bytes = value?.bytes, (1...StartupID.longest).contains(bytes.count),
      !bytes.elementsEqual("0".utf8)
    else { return nil }
    self.bytes = Array(bytes)
  }

  /// The display's time of the launching key or click, with which an id may end.
  package var time: UInt32? {
    let digits = bytes.reversed().prefix { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains($0) }
    guard bytes.dropLast(digits.count).suffix(5).elementsEqual("_TIME".utf8),
      let time = UInt32(String(decoding: digits.reversed(), as: UTF8.self)), time > 0
    else { return nil }
    return time
  }

  /// Whether it is under a second old at this time of the display's, which wraps around.
  package func isFresh(at now: UInt32) -> Bool { time.map { now &- $0 < 1000 } ?? false }

  /// Whether this is its first use. Every command of a script inherits the script's id.
  package func claim(in environment: Environment) -> Bool {
    guard let file = CacheFile("launch", in: environment),
      file.read(limit: StartupID.longest) != bytes
    else { return false }
    file.write(bytes)
    return file.read(limit: StartupID.longest) == bytes
  }
}
