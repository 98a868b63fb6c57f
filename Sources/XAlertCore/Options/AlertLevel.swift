/// An alert's rank. A higher level opens over a lower one; equal levels take turns.
public struct AlertLevel: Hashable, Comparable, Sendable, ExpressibleByIntegerLiteral {
  /// The rank as a number. Any integer is a level.
  public var rawValue: Int

  /// 0, the lowest named level.
  public static let normal: AlertLevel = 0
  /// 1000, between `normal` and `alert`. It has nothing to do with a desktop's bar.
  public static let statusBar: AlertLevel = 1000
  /// The default.
  public static let alert: AlertLevel = 2000
  /// 3000, which opens over alerts of the default level.
  public static let critical: AlertLevel = 3000

  public init(_ rawValue: Int) {
    self.rawValue = rawValue
  }

  public init(integerLiteral value: Int) {
    self.init(value)
  }

  public static func < (left: AlertLevel, right: AlertLevel) -> Bool {
    left.rawValue < right.rawValue
  }
}

/// It is coded as its number.
extension AlertLevel: Codable {
  public init(from decoder: any Decoder) throws { self.init(try Int(from: decoder)) }
  public func encode(to encoder: any Encoder) throws { try rawValue.encode(to: encoder) }
}
