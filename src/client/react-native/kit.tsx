// The screens' basic components for React Native, including its web build.
import { useEffect, useState } from "react";
import {
  AccessibilityInfo,
  Dimensions,
  Platform,
  Pressable,
  ScrollView,
  Text,
  TextInput,
  View,
} from "react-native";
import Svg, { Circle, G, Path, Rect, Text as SvgText } from "react-native-svg";
import type { Picture } from "../index";
import { createTapGuard } from "../index";
import type { BoxProps, FieldProps, PressProps, StageProps, WordsProps } from "./kit_types";
import { elementsOf } from "./shapes";
import { useFocus } from "./use_focus";

const TAGS = { g: G, circle: Circle, rect: Rect, path: Path, text: SvgText };
const IS_WEB = Platform.OS === "web";
const isRepeat = createTapGuard();

export function Box({ style, label, isImage, isDecor, children }: BoxProps) {
  const named = label && {
    role: isImage ? ("img" as const) : ("group" as const),
    "aria-label": label,
  };
  return (
    <View {...named} accessible={isImage && !IS_WEB} aria-hidden={isDecor} style={style}>
      {children}
    </View>
  );
}

export function Words({ style, level, children }: WordsProps) {
  const heading = level && { role: "heading" as const, "aria-level": level };
  return (
    <Text {...heading} style={[{ flexShrink: 1 }, style]}>
      {children}
    </Text>
  );
}

export function Press({ style, label, onPress, isDisabled, takesFocus, ...props }: PressProps) {
  const element = useFocus<View>(takesFocus);
  return (
    <Pressable
      ref={element}
      role="button"
      aria-label={label}
      aria-expanded={props.isExpanded}
      disabled={isDisabled}
      testID={props.testID}
      style={style}
      onPress={({ nativeEvent, timeStamp }) => {
        // A press from a keyboard or a screen reader has no coordinates.
        const { pageX, pageY } = nativeEvent ?? {};
        if (!(pageX && pageY && isRepeat(pageX, pageY, timeStamp))) onPress();
      }}
    >
      {props.children}
    </Pressable>
  );
}

export function Field({ style, label, value, onChange, onSubmit }: FieldProps) {
  return (
    <TextInput
      aria-label={label}
      placeholder={label}
      autoCapitalize="none"
      autoCorrect={false}
      value={value}
      style={style}
      onChangeText={onChange}
      onSubmitEditing={onSubmit}
    />
  );
}

export function Drawing({ picture }: { picture: Picture }) {
  return (
    <View aria-hidden style={{ width: "100%", height: "100%" }}>
      <Svg
        viewBox={`0 0 ${picture.width} ${picture.height}`}
        width="100%"
        height="100%"
        {...(IS_WEB && { fontFamily: "sans-serif" })}
      >
        {elementsOf(picture, TAGS)}
      </Svg>
    </View>
  );
}

export function Stage({ picture, maxHeight, leastScale = 0, children }: StageProps) {
  // The available width and height. Assumes a narrow phone until the first layout event.
  const [[room, tallest], setRoom] = useState<[number, number]>([300, 256]);
  const fitting = Math.min(1, room / picture.width, (maxHeight ?? tallest) / picture.height);
  const scale = Math.max(fitting, leastScale);
  const size = { width: picture.width * scale, height: picture.height * scale };
  const stage = (
    <View style={[size, { alignSelf: "center" }]}>
      <Drawing picture={picture} />
      {children}
    </View>
  );
  return (
    <View
      {...(IS_WEB ? { dir: "ltr" } : { style: { direction: "ltr" } })}
      onLayout={({ nativeEvent }) =>
        setRoom([
          nativeEvent.layout.width || room,
          Math.max(0.4 * Dimensions.get("window").height, 220),
        ])
      }
    >
      {size.width > room + 1 ? (
        <ScrollView horizontal persistentScrollbar>
          {stage}
        </ScrollView>
      ) : (
        stage
      )}
    </View>
  );
}

/** Screen readers say the text whenever it changes. */
export function Announcer({ text }: { text: string }) {
  useEffect(() => {
    if (text) AccessibilityInfo.announceForAccessibility(text);
  }, [text]);
  // `announceForAccessibility` does nothing on the web, so render a live region there.
  return IS_WEB ? (
    <View role="status" style={{ position: "absolute", width: 1, height: 1, overflow: "hidden" }}>
      <Text>{text}</Text>
    </View>
  ) : null;
}

export function useReducedMotion(): boolean {
  const [isReduced, setReduced] = useState(false);
  useEffect(() => {
    void AccessibilityInfo.isReduceMotionEnabled().then(setReduced);
    const watching = AccessibilityInfo.addEventListener("reduceMotionChanged", setReduced);
    return () => watching?.remove();
  }, []);
  return isReduced;
}
