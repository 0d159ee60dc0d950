# Draws the shape that the brief names, as near as it can to the size that it asks for.
# Each epoch closes half of the gap, and the gate accepts a gap of 5 or less.
read -r shape wanted _ epochs _ || true

emit() { printf '%s\n' "$1" > "$BATON_EVENTS"; }

draw() {
  case $shape in
    circle) figure="circle r='$1'" ;;
    square) figure="path d='M-$1-$1 H$1 V$1 H-$1 Z'" ;;
    diamond) figure="path d='M0-$1 L$1 0 L0 $1 L-$1 0 Z'" ;;
  esac
  mkdir -p "$(dirname "$BATON_OUTPUT/$2")"
  echo "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-100 -100 200 200'><$figure fill='teal'/></svg>" \
    > "$BATON_OUTPUT/$2"
}

emit '{"runMetadata": {"model": "sh", "target": "'"$shape $wanted"'"}}'
draw "$wanted" target/wanted.svg
emit '{"grounding": {"source": "target/wanted.svg"}}'

size=0
for epoch in $(seq "$epochs"); do
  size=$((size + (wanted - size) / 2))
  emit '{"epochStarted": {"number": '"$epoch"'}}'
  emit '{"toolCall": {"callId": "'"$epoch"'", "tool": "draw", "input": {"size": '"$size"'}}}'
  draw "$size" "frames/$epoch.svg"
  emit '{"toolResult": {"callId": "'"$epoch"'"}, "frame": "frames/'"$epoch"'.svg"}'
  if [ $((wanted - size)) -le 5 ]; then close=true; else close=false; fi
  check='{"name": "size", "passed": '$close', "score": '$((100 * size / wanted))'}'
  emit '{"gateVerdict": {"accepted": '$close', "checks": ['"$check"']}}'
  emit '{"epochEnded": {"number": '"$epoch"', "toolCalls": 1}}'
  sleep 0.1
done

draw "$size" "render/$shape.svg"
emit '{"finalSummary": {"text": "reached '"$size of $wanted"'", "epochs": '"$epochs"'}}'
echo "a $shape of size $size"
