import XAlertCore

/// Where a step of the backdrop takes longer than a frame, as at 4K with no GPU, it is prepared off
/// the screen in bands, one a frame, so that the panel still moves in every frame.
package struct BackdropPace {
  package enum Work: Equatable {
    /// Draw it all at this strength.
    case whole(Double)
    /// Draw one of `count` bands at the next strength, and go on showing the last.
    case band(index: Int, count: Int, dim: Double)
    /// Every band has this strength, so show them.
    case reveal(Double)
    case nothing
  }

  private static let bandTime: Duration = .milliseconds(8)

  private var bandCount: Int = 1
  private var step: (dim: Double, done: Int)?
  private var lastWanted: Double = 0

  package init() {}

  /// Learns how long the server took for `whole`.
  package mutating func note(cost: Duration) {
    bandCount = cost > Motion.frameInterval ? min(4, Int(cost / BackdropPace.bandTime)) : 1
  }

  /// This frame's work. `shown` is `nil` if all must be drawn again.
  package mutating func work(towards wanted: Double, from shown: Double?) -> Work {
    let change = wanted - lastWanted
    lastWanted = wanted
    guard wanted > 0, wanted < 1, bandCount > 1, let shown else {
      defer { step = nil }
      if let step, shown != nil, step == (wanted, bandCount) { return .reveal(wanted) }
      return wanted == shown && step == nil ? .nothing : .whole(wanted)
    }
    // It aims at where the motion will be by the time that it shows.
    let aim = (wanted + change * Double(bandCount)).clamped(0, 1)
    let rounded = aim > 0.9 ? 1 : aim < 0.1 ? 0 : aim
    guard let (dim, done) = step ?? ((rounded - shown) * change > 0 ? (rounded, 0) : nil) else {
      return .nothing
    }
    step = done < bandCount ? (dim, done + 1) : nil
    return done < bandCount ? .band(index: done, count: bandCount, dim: dim) : .reveal(dim)
  }
}
