// The screens' basic components for React Native, including its web build.
import type { ReactNode } from "react";
import { createContext, useContext, useEffect, useState } from "react";
import type { TextStyle, ViewStyle } from "react-native";
import {
  AccessibilityInfo,
  Modal,
  Platform,
  Pressable,
  ScrollView,
  Text,
  TextInput,
  useWindowDimensions,
  View,
} from "react-native";
import Svg, { Circle, ClipPath, Defs, G, Path, Rect, Text as SvgText, Use } from "react-native-svg";
import { createTapGuard } from "../index";
import type {
  BoxProps,
  DialogProps,
  DrawingProps,
  FieldProps,
  FittedProps,
  Part,
  PressProps,
  RootProps,
  StageProps,
  WordsProps,
} from "../screens/kit_types";
import { namesOf } from "../screens/kit_types";
import { elementsOf } from "../screens/shapes";
import { LIGHT_THEME } from "../screens/theme";
import { useFocus } from "../screens/use_focus";
import { Images } from "./images";
import { stylesOf } from "./styles";

export const NOT_SAVED_KEY = "CourseNotSaved";

const TAGS = {
  g: G,
  circle: Circle,
  rect: Rect,
  path: Path,
  text: SvgText,
  use: Use,
  defs: Defs,
  clipPath: ClipPath,
};
const IS_WEB = Platform.OS === "web";
const isRepeat = createTapGuard();
const Inherited = createContext({ styles: stylesOf(LIGHT_THEME), text: {} as TextStyle });

/** A part's own style, its text style, and a function that hands the text style to its children. */
function usePart(part: Part) {
  const { styles, text: inherited } = useContext(Inherited);
  const [style, text]: [ViewStyle, TextStyle] = [{}, { ...inherited }];
  for (const name of namesOf(part)) {
    const { text: more, ...box } = styles[name] ?? {};
    Object.assign(style, box);
    Object.assign(text, more);
  }
  const around = (children: ReactNode) => (
    <Inherited.Provider value={{ styles, text }}>{children}</Inherited.Provider>
  );
  return { style, text, around };
}

export const Root = ({ part, theme, children }: RootProps) => (
  <Inherited.Provider value={{ styles: stylesOf(theme), text: {} }}>
    <Box part={part}>{children}</Box>
  </Inherited.Provider>
);

export function Box({ part, place, label, isImage, isDecor, children }: BoxProps) {
  const { style, around } = usePart(part);
  const named = label && {
    role: isImage ? ("img" as const) : ("group" as const),
    "aria-label": label,
  };
  return (
    <View {...named} accessible={isImage && !IS_WEB} aria-hidden={isDecor} style={[style, place]}>
      {around(children)}
    </View>
  );
}

/** The app's own `ScrollView` scrolls the screen, with the rule above the board. */
export const Fitted = ({ part, children }: FittedProps) => <Box part={part}>{children}</Box>;

export function Words({ part, level, children }: WordsProps) {
  const { style, text } = usePart(part);
  const heading = level && { role: "heading" as const, "aria-level": level };
  return children ? (
    <Text {...heading} style={[{ flexShrink: 1 }, style as TextStyle, text]}>
      {children}
    </Text>
  ) : null;
}

export function Press({ isDisabled, isOn, isCurrent, onRefused, children, ...props }: PressProps) {
  const { ref, noteFocus } = useFocus<View>(props);
  const isFaded = isDisabled && !props.place;
  const { style, around } = usePart([
    ...namesOf(props.part),
    (isOn || isCurrent) && "chosen",
    isFaded && "disabled",
  ]);
  return (
    <Pressable
      ref={ref}
      role={isOn === undefined ? "button" : "switch"}
      aria-label={props.label}
      aria-checked={isOn}
      aria-expanded={props.isExpanded}
      aria-disabled={isDisabled}
      {...(isCurrent && (IS_WEB ? { "aria-current": true } : { "aria-selected": true }))}
      disabled={isDisabled && !onRefused}
      tabIndex={isDisabled ? -1 : 0}
      testID={props.testID}
      style={[style, props.place]}
      onFocus={noteFocus}
      onPress={({ nativeEvent, timeStamp }) => {
        // A press from a keyboard or a screen reader has no coordinates.
        const { pageX = 0, pageY = 0 } = nativeEvent ?? {};
        if (!isRepeat(pageX, pageY, timeStamp)) (isDisabled ? onRefused : props.onPress)?.();
      }}
    >
      {around(typeof children === "string" ? <Words part="label">{children}</Words> : children)}
    </Pressable>
  );
}

export function Field({ label, value, onChange, onSubmit }: FieldProps) {
  const { style, text } = usePart("field");
  return (
    <TextInput
      aria-label={label}
      placeholder={label}
      autoCapitalize="none"
      autoCorrect={false}
      value={value}
      style={[style as TextStyle, text]}
      onChangeText={onChange}
      onSubmitEditing={onSubmit}
    />
  );
}

export function Drawing({ part, picture }: DrawingProps) {
  const { width, height } = picture;
  return (
    <View aria-hidden style={[usePart(part).style, { aspectRatio: width / height }]}>
      <Svg
        viewBox={`0 0 ${width} ${height}`}
        width="100%"
        height="100%"
        {...(IS_WEB && { fontFamily: "sans-serif" })}
      >
        <Images picture={picture} />
        {elementsOf(picture, TAGS)}
      </Svg>
    </View>
  );
}

export function Stage({ picture, maxHeight, leastScale, onFit, children }: StageProps) {
  // Assumes a narrow phone until the first layout event.
  const [[room, isMeasured], setRoom] = useState([300, false]);
  const { height: windowHeight } = useWindowDimensions();
  const tallest = maxHeight ?? (isMeasured ? Math.max(0.7 * windowHeight, 220) : 400);
  const fit = Math.min(1.6, room / picture.width, tallest / picture.height);
  useEffect(() => {
    if (isMeasured) onFit(fit);
  }, [isMeasured, fit, onFit]);
  const width = picture.width * Math.max(fit, leastScale);
  const stage = (
    <View style={{ width, alignSelf: "center" }}>
      <Drawing part="picture" picture={picture} />
      {children}
    </View>
  );
  return (
    <View
      {...(IS_WEB ? { dir: "ltr" } : { style: { direction: "ltr" } })}
      onLayout={({ nativeEvent }) => setRoom([nativeEvent.layout.width || room, true])}
    >
      {width > room + 1 ? (
        <ScrollView horizontal persistentScrollbar>
          {stage}
        </ScrollView>
      ) : (
        stage
      )}
    </View>
  );
}

export function Dialog({ part, label, onClose, children }: DialogProps) {
  // In React's strict mode, react-native-web shows a modal only on its second render.
  const [isShown, setShown] = useState(false);
  useEffect(() => setShown(true), []);
  return (
    <Modal
      visible={isShown}
      aria-label={label}
      presentationStyle="pageSheet"
      onRequestClose={onClose}
    >
      <ScrollView style={usePart("screen").style}>
        <Box part={part}>{children}</Box>
      </ScrollView>
    </Modal>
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
