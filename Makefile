PROGRAMS = xalert xalert-notifyd
RELEASE = swift build -c release --static-swift-stdlib
SWIFT_FILES = Package.swift Sources Tests Examples

.PHONY: build run test soak bench fuzz parity lint format clean

build:
	@scripts/install-packages build
	for program in $(PROGRAMS); do $(RELEASE) --product $$program || exit; done

run: build
	@scripts/install-packages demo
	@scripts/demo

# The tests share the main actor, so running them in parallel would only make them wait.
test:
	@scripts/install-packages build demo test
	swift test --no-parallel $(SWIFT_FLAGS) $(if $(FILTER),--filter '$(FILTER)')

soak:
	@scripts/install-packages build demo soak
	$(RELEASE) --product xalert-load
	.build/release/xalert-load soak $(or $(ALERTS),10000) $(or $(SEED),1)

bench: build
	@scripts/install-packages demo bench
	$(RELEASE) --product xalert-load
	@scripts/bench/run $(PARTS)

fuzz:
	@scripts/install-packages build
	@scripts/fuzz

parity: build
	@scripts/install-packages demo test parity
	@scripts/parity

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_FILES)

format:
	swift format --in-place --recursive --parallel $(SWIFT_FILES)

clean:
	rm -rf .build
