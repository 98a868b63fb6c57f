import CXAlertCairo
import XAlertCore

extension Bitmap {
  /// Draws over the pixels, with `scale` of them to a unit.
  @MainActor
  package func paint(scale: Double, _ body: (any Canvas) -> Void) {
    draw { body(CairoCanvas(cairo: $0, scale: scale)) }
  }

  package func cover(_ area: PixelRect, with color: Color) {
    draw { cairo in
      cairo_set_source_rgba(cairo, color.red, color.green, color.blue, color.alpha)
      cairo_rectangle(cairo, area.rect.x, area.rect.y, area.rect.width, area.rect.height)
      cairo_fill(cairo)
    }
  }

  /// Lays `picture` over the pixels at `place`, but only within `shape`, whose corners are round.
  @MainActor
  package func lay(_ picture: Bitmap, at place: Rect, within shape: Rect, radius: Double = 0) {
    draw { cairo in
      CairoCanvas(cairo: cairo, scale: 1).clip(to: Path(shape, radius: radius)) {
        picture.setAsSource(of: cairo, stretchedTo: place)
        cairo_paint(cairo)
      }
    }
  }
}
